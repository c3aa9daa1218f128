//! Every key, checked against an answer that is worked from the prompt without the generator.

use super::KINDS;

/// The numbers in some markup. A minus counts even across a space, and a unit's power is no number.
fn numbers(markup: &str) -> Vec<f64> {
    let text = markup.replace("- ", "-").replace("}^2", "").replace('-', " -");
    let pieces = text.split(|c: char| !c.is_ascii_digit() && !".-".contains(c));
    pieces.filter_map(|piece| piece.trim_end_matches('.').parse().ok()).collect()
}

/// The numbers that the right option must hold, worked out from the prompt alone.
fn solve(kind: &str, prompt: &str) -> Option<Vec<f64>> {
    let says = |words: &str| prompt.contains(words);
    let first = |table: &[(&str, f64)]| table.iter().find(|(words, _)| says(words)).unwrap().1;
    Some(match (kind, numbers(prompt).as_slice()) {
        ("unit-fraction", &[top, bottom, whole]) => vec![whole * top / bottom],
        ("fraction-product", &[a, b, c, d]) => vec![a * c, b * d],
        ("as-a-percentage", &[top, bottom]) => vec![100.0 * top / bottom],
        ("multiplier", &[percent]) => vec![1.0 + first(&[("increase", 0.01), ("decrease", -0.01)]) * percent],
        ("ratio-as-a-fraction", &[red, blue]) => vec![red, red + blue],
        ("equal-ratios", &[a, b, c]) => vec![b * c / a],
        ("expression", &[price, extra]) => vec![price, first(&[("fee", extra), ("voucher", -extra)])],
        ("inequality-signs", &[limit]) => vec![limit],
        ("hours", &[hours]) => vec![hours * 60.0],
        ("signed-product" | "independent" | "microscope", &[a, b]) => vec![a * b],
        ("undoing", &[a, b]) => vec![first(&[("frac", a * b), ("x +", b - a), ("x -", b - a), ("x =", b / a)])],
        ("negative-coefficient", &[a, b]) => vec![b / a],
        ("expanding", &[a, b]) => vec![a, a * b],
        ("roots", &[a, b, _]) => vec![-a, -b],
        ("two-squares", &[_, c]) => vec![(-c).sqrt(), -(-c).sqrt()],
        ("angle-sum", _) => {
            vec![first(&[("quad", 360.0), ("pent", 540.0), ("hex", 720.0), ("oct", 1080.0), ("dec", 1440.0)])]
        }
        ("triangle-area", &[base, height]) => vec![base * height / 2.0],
        ("circle", &[radius]) => vec![first(&[("area", radius * radius), ("circumference", 2.0 * radius)])],
        ("trigonometric-ratio", &[o, a, h]) => vec![first(&[(r"\cos", a), ("", o)]), first(&[(r"\tan", a), ("", h)])],
        ("summary", &[a, b, c, _, e]) => {
            vec![first(&[("median", c), ("range", e - a), ("mode", if a == b { a } else { e })])]
        }
        ("complement", &[top, bottom]) => vec![bottom - top, bottom],
        ("power", &[base, index]) => vec![base.powf(index)],
        ("negative-power", &[base, index]) => vec![1.0, base.powf(-index)],
        ("index-law", &[a, b]) => vec![first(&[("times", a + b), ("div", a - b), ("", a * b)])],
        ("logarithm", &[base, value]) => vec![value.log(base)],
        ("log-law", &[a, b]) => vec![first(&[("+", a * b), ("-", a / b)])],
        ("power-derivative", &[index]) => vec![index, index - 1.0],
        ("power-derivative", &[a, index]) => vec![a * index, index - 1.0],
        ("wave-derivative", &[k]) => vec![first(&[(r"\sin", k), (r"\cos", -k)]), k],
        ("speed" | "moment" | "energy-transfer" | "resistance" | "rate", &[a, b]) => {
            let products = ["distance?", "moment?", "transferred?", "voltage?", "product?"];
            vec![if products.into_iter().any(says) { a * b } else { a / b }]
        }
        ("prefix", &[amount]) => vec![amount * first(&[("cm in mm", 10.0), ("in cm", 100.0), ("", 1000.0)])],
        ("food-chain", &[energy, percent]) => vec![energy * percent / 100.0],
        ("neutrons", &[protons, mass]) => vec![mass - protons],
        ("chromosomes", &[count]) => vec![first(&[("egg", count / 2.0), ("mitosis", count)])],
        ("kelvin", &[celsius]) => vec![celsius + 273.0],
        _ => return None,
    })
}

/// The number that some markup starts with, which may be a fraction or a surd, or an unwritten 1.
fn coefficient(markup: &str) -> f64 {
    let text = markup.trim_start_matches(r"\(");
    let (sign, text) = text.strip_prefix('-').map_or((1.0, text), |rest| (-1.0, rest));
    let size = match text.strip_prefix(r"\frac{").and_then(|rest| rest.split_once("}{")) {
        Some((top, bottom)) => coefficient(top) / coefficient(bottom),
        None if text.starts_with(r"\sqrt") => numbers(text)[0].sqrt(),
        None if text.starts_with(|c: char| c.is_ascii_digit()) => numbers(text)[0],
        None => 1.0,
    };
    sign * size
}

fn is_close(one: f64, other: f64) -> bool {
    (one - other).abs() < 1e-9
}

/// A real case of each law, in which only the right formula gives the right value.
const CASES: [(&str, [(&str, f64); 3]); 9] = [
    ("speed", [("speed", 4.0), ("distance", 100.0), ("time", 25.0)]),
    ("weight", [("mass", 60.0), ("weight", 600.0), ("gravitational field strength", 10.0)]),
    ("work", [("force", 30.0), ("distance", 5.0), ("work done", 150.0)]),
    ("density", [("density", 8.0), ("mass", 40.0), ("volume", 5.0)]),
    ("magnification", [("real size", 0.5), ("image size", 20.0), ("magnification", 40.0)]),
    ("resistance", [("resistance", 4.0), ("voltage", 12.0), ("current", 3.0)]),
    ("mole", [("molar mass", 18.0), ("mass", 54.0), ("number of moles", 3.0)]),
    ("pressure", [("pressure", 50.0), ("force", 200.0), ("area", 4.0)]),
    ("concentration", [("concentration", 0.5), ("volume", 6.0), ("number of moles", 3.0)]),
];

fn formula_holds(law: &str, prompt: &str, key: &str) -> bool {
    let case = CASES.iter().find(|(name, _)| *name == law).unwrap().1;
    let value = |name: &str| case.iter().find(|(other, _)| *other == name).unwrap().1;
    let given: Vec<_> = key.split(r"\text{").skip(1).map(|rest| value(rest.split_once('}').unwrap().0)).collect();
    let asked = value(prompt.trim_start_matches("Which formula gives the ").trim_end_matches('?'));
    (key.contains(r"\times") && asked == given[0] * given[1]) || (key.contains("frac") && asked == given[0] / given[1])
}

fn is_right(kind: &str, prompt: &str, key: &str) -> bool {
    let (given, shown) = (numbers(prompt), numbers(key));
    let pairs = |table: &[(&str, &str)]| table.iter().any(|(asked, said)| prompt.contains(asked) && key.contains(said));
    let has_form = match kind {
        "inequality-signs" => pairs(&[("less", "<"), ("more", ">"), ("most", r"\le"), ("least", r"\ge")]),
        "negative-coefficient" => pairs(&[("<", ">"), (">", "<"), (r"\le", r"\ge"), (r"\ge", r"\le")]),
        "wave-derivative" | "wave-integral" => pairs(&[("sin", "cos"), ("cos", "sin")]),
        _ => true,
    };
    let has_value = match (kind, kind.strip_suffix("-formula")) {
        (_, Some(law)) => formula_holds(law, prompt, key),
        ("exact-value", _) => {
            let (sin, cos) = given[0].to_radians().sin_cos();
            let ratios = [("sin", sin), ("cos", cos), ("tan", sin / cos)];
            ratios.into_iter().any(|(name, value)| prompt.contains(name) && is_close(coefficient(key), value))
        }
        // An integral is checked by differentiating it.
        ("power-integral", _) => {
            let (index, integrand) = (shown[shown.len() - 1], prompt.split_once(r"\int ").unwrap().1);
            given.last() == Some(&(index - 1.0)) && is_close(coefficient(key) * index, coefficient(integrand))
        }
        ("wave-integral", _) => is_close(coefficient(key) * given[0], if key.contains("sin") { 1.0 } else { -1.0 }),
        _ => solve(kind, prompt).is_some_and(|expected| {
            shown.len() == expected.len() && shown.iter().zip(expected).all(|(&one, other)| is_close(one, other))
        }),
    };
    has_form && has_value
}

#[test]
fn keys_agree_with_answers_worked_from_the_prompts() {
    for (kind, questions) in KINDS.iter() {
        for question in questions {
            assert!(is_right(kind, &question.prompt, &question.options[question.answer]), "{question:#?}");
        }
    }
}
