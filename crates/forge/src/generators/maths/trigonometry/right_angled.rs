use model::figure::Pen;

use super::{COS, ROUNDING, Ratio, SIN, TAN, is_awkward, triangle};
use crate::generators::maths::diagram::{DOWN, Diagram, polar};
use crate::working::{Calc, Point, Q, Work, n, squared};

/// Triangle ABC, split by its height BD.
struct Split {
    unit: &'static str,
    ab: i64,
    angle: i64,
    /// Where B is, with A at the origin and AC along the `x`-axis.
    top: Point,
}

/// A triangle split into two right-angled ones by its height, solved for its base, its area or an angle.
pub fn split_triangle(w: &mut Work) -> Option<()> {
    let (ab, angle) = (w.int(7..=20), w.int(36..=64));
    w.require(is_awkward(angle))?;
    let split = Split { unit: w.pick(&["cm", "m"]), ab, angle, top: polar(ab as f64, angle as f64) };
    let shapes: &[fn(&Split, &mut Work) -> Option<()>] = w.by_level(
        &[Split::given_angle, Split::given_side],
        &[Split::given_angle, Split::given_side, Split::given_base],
        &[Split::given_side, Split::given_base],
    );
    w.pick(shapes)(&split, w)
}

impl Split {
    fn given_angle(&self, w: &mut Work) -> Option<()> {
        let far = w.int(32..=58);
        w.require(is_awkward(far) && far != self.angle)?;
        let asks_area = w.int(1..=4) <= w.by_level(0, 2, 3);
        let base = self.top.0 + self.top.1 / TAN.of(far).real();
        let (diagram, [a, b, c]) = self.pose(w, &format!("angle C is {far}°"), base, wanted(asks_area));
        w.figure(diagram.angle([b, c, a], format_args!("{far}°")).finish());

        let (height, near) = self.legs(w)?;
        let rest = w
            .step(n(height) / TAN.of(far))
            .slip("wrong-operation", n(height) * TAN.of(far), "DC is the adjacent side, so divide BD by the tangent.")
            .also("upside-down")
            .also("wrong-formula")
            .slip("wrong-formula", n(height) / SIN.of(far), "That gives BC. Opposite and adjacent need the tangent.")
            .slip("wrong-value", n(height) / TAN.of(self.angle), format_args!("The angle in triangle BDC is {far}°."))
            .work("Length DC", self.unit);
        self.finish(w, height, near, rest, asks_area)
    }

    fn given_side(&self, w: &mut Work) -> Option<()> {
        let bc = (self.top.1 * 1.25).ceil() as i64 + w.int(0..=self.ab / 3);
        w.require(bc != self.ab)?;
        let asks_area = w.int(1..=4) <= w.by_level(0, 2, 3);
        let base = self.top.0 + ((bc * bc) as f64 - self.top.1.powi(2)).sqrt();
        let (diagram, [_, b, c]) = self.pose(w, &format!("BC is {bc} {}", self.unit), base, wanted(asks_area));
        w.figure(diagram.length(c, b, format_args!("{bc} {}", self.unit)).finish());

        let (height, near) = self.legs(w)?;
        let rest = w
            .step((n(bc).pow(2) - n(height).pow(2)).sqrt())
            .slip(
                "wrong-operation",
                (n(bc).pow(2) + n(height).pow(2)).sqrt(),
                "BC is the hypotenuse, so subtract the squares.",
            )
            .also("sign-error")
            .also("wrong-formula")
            .slip(
                "left-out",
                n(bc).pow(2) - n(height).pow(2),
                "That is the square of DC. It still needs a square root.",
            )
            .also("wrong-formula")
            .slip(
                "wrong-value",
                (n(bc).pow(2) - n(near).pow(2)).sqrt(),
                format_args!("The other side of BDC is BD, {height}."),
            )
            .work("Length DC", self.unit);
        self.finish(w, height, near, rest, asks_area)
    }

    fn given_base(&self, w: &mut Work) -> Option<()> {
        let ac = (self.top.0 + self.top.1 * 0.7).ceil() as i64 + w.int(0..=self.ab / 2);
        let (diagram, [a, _, c]) = self.pose(w, &format!("AC is {ac} {}", self.unit), ac as f64, "angle C");
        let (left, right) = ((a.0, self.below(c.0)), (c.0, self.below(c.0)));
        w.figure(
            diagram
                .line(Pen::Faint, &[a, left, right, c])
                .length(left, right, format_args!("{ac} {}", self.unit))
                .finish(),
        );

        let (height, near) = self.legs(w)?;
        let rest = w
            .step(n(ac) - near)
            .slip("wrong-value", n(ac) - height, format_args!("The rest of AC is AD, which is {near} {}.", self.unit))
            .slip("wrong-operation", n(ac) + near, "DC is part of AC, so AD is taken away.")
            .also("sign-error")
            .work("Length DC", self.unit);
        w.require(rest > 0)?;
        let tangent = w
            .step(n(height) / rest)
            .slip("upside-down", n(rest) / height, "The tangent is opposite over adjacent: BD over DC.")
            .also("wrong-formula")
            .slip("wrong-value", n(height) / ac, format_args!("The adjacent side is DC, {rest} {}.", self.unit))
            .places(3)
            .work("Tangent of angle C", "");
        let angle = TAN.inverse(tangent);
        let in_radians = Calc::irrational(angle.tex(), angle.real().to_radians());
        let inverse = r"The ratio is a tangent, so it is undone by \(\tan^{-1}\).";
        w.require(tangent != 1)?;
        w.step(angle)
            .slip("wrong-formula", SIN.inverse(tangent), inverse)
            .also("wrong-operation")
            .slip("unit-error", in_radians, "That is the angle in radians. The calculator should be set to degrees.")
            .also("arithmetic-slip")
            .work("Angle C", "°");
        Some(())
    }

    /// Sets the question, and draws what every shape of it has.
    fn pose(&self, w: &mut Work, given: &str, base: f64, wanted: &str) -> (Diagram, [Point; 3]) {
        let Self { unit, ab, angle, top } = *self;
        let facts = format!(
            "In triangle ABC, D is on AC and BD is at right angles to AC. \
             AB is {ab} {unit}, angle A is {angle}° and {given}."
        );
        w.prompt(format_args!("{facts} Find {wanted}. {ROUNDING}"));
        let (corners @ [a, b, c], d) = ([(0.0, 0.0), top, (base, 0.0)], (top.0, 0.0));
        let diagram = triangle(facts, corners, self.below(base))
            .line(Pen::Dashed, &[b, d])
            .right_angle([c, d, b])
            .note(d, DOWN, "D")
            .length(b, a, format_args!("{ab} {unit}"))
            .angle([c, a, b], format_args!("{angle}°"));
        (diagram, corners)
    }

    /// How low the length of AC is marked: under the letter D, so that it is not read as AD or DC.
    fn below(&self, base: f64) -> f64 {
        -(base / 8.0).max(self.top.1 / 4.0)
    }

    /// Two lines: BD, then AD.
    fn legs(&self, w: &mut Work) -> Option<(Q, Q)> {
        Some((self.leg(w, "BD", SIN, COS)?, self.leg(w, "AD", COS, SIN)?))
    }

    fn leg(&self, w: &mut Work, name: &str, ratio: Ratio, other: Ratio) -> Option<Q> {
        let Self { unit, ab, angle, .. } = *self;
        let needed = format_args!(r"{name} over AB is {}, which is \(\{} {angle}^\circ\).", ratio.sides, ratio.name);
        let length = w
            .step(n(ab) * ratio.of(angle))
            .slip("wrong-formula", n(ab) * other.of(angle), needed)
            .slip("wrong-formula", n(ab) * TAN.of(angle), needed)
            .slip(
                "wrong-operation",
                n(ab) / ratio.of(angle),
                format_args!("{name} is shorter than the hypotenuse, so multiply."),
            )
            .also("upside-down")
            .also("wrong-formula")
            .slip("unit-error", n(ab) * ratio.in_wrong_mode(angle), "The calculator was set to radians, not degrees.")
            .also("arithmetic-slip")
            .work(format_args!("Length {name}"), unit);
        (length > 0).then_some(length)
    }

    fn finish(&self, w: &mut Work, height: Q, near: Q, rest: Q, asks_area: bool) -> Option<()> {
        let unit = self.unit;
        let base = w
            .step(n(near) + rest)
            .slip("wrong-value", n(height) + rest, format_args!("AC is AD plus DC, and AD is {near} {unit}."))
            .slip("wrong-operation", n(near) - rest, "AC is made of AD and DC, so they are added.")
            .also("sign-error")
            .work("Length AC", unit);
        if asks_area {
            w.step(n(base) * height / 2)
                .slip("left-out", n(base) * height, "A triangle is half of base times height, so divide by 2.")
                .also("wrong-formula")
                .slip(
                    "wrong-value",
                    n(base) * self.ab / 2,
                    format_args!("The height is BD, {height} {unit}, not the sloping side."),
                )
                .also("wrong-formula")
                .work("Area of ABC", squared(unit));
        }
        w.require(base > 0)
    }
}

fn wanted(asks_area: bool) -> &'static str {
    if asks_area { "the area of ABC" } else { "AC" }
}
