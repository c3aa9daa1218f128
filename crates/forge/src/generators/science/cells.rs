use super::scale::{CM_MM, MM_UM};
use crate::Generator;
use crate::working::{Q, Work, n, q};

pub const ALL: &[Generator] = &[Generator {
    id: "magnification",
    topic: "cells",
    types: &["arithmetic-slip", "wrong-operation", "wrong-value", "upside-down", "unit-error"],
    build: magnification,
}];

/// Each cell with the least and greatest of its usual lengths, in tens of micrometres.
const CELLS: &[(&str, i64, i64)] = &[
    ("a cheek cell", 4, 8),
    ("an onion cell", 15, 30),
    ("a palisade cell", 4, 9),
    ("a pollen grain", 2, 9),
    ("a paramecium", 12, 28),
    ("a guard cell", 2, 5),
];

/// A cell's real length from the lenses or a scale bar, or a drawing's magnification from a graticule.
fn magnification(w: &mut Work) -> Option<()> {
    w.one_of(&[from_lenses], &[from_lenses, from_scale_bar], &[from_scale_bar, from_graticule])
}

/// A cell and its real length in micrometres.
fn specimen(w: &mut Work) -> (&'static str, i64) {
    let (cell, least, greatest) = w.pick(CELLS);
    (cell, w.int(least..=greatest) * 10)
}

fn from_lenses(w: &mut Work) -> Option<()> {
    let (cell, real) = specimen(w);
    let (eyepiece, objective) = (w.pick(&[5, 10, 15]), w.pick(&[20, 40]));
    let centimetres = q(real * eyepiece * objective, 10_000);
    w.prompt(format_args!(
        "A microscope has a ×{eyepiece} eyepiece and a ×{objective} objective. Its image of {cell} is {centimetres} cm \
         long. Find the real length in μm."
    ));
    let power = w
        .step(n(eyepiece) * objective)
        .slip(
            "wrong-operation",
            n(eyepiece) + objective,
            format_args!("The lenses multiply: {eyepiece} × {objective}."),
        )
        .also("wrong-formula")
        .also("false-rule")
        .miscalculated()
        .work("Total magnification", "");
    let image = CM_MM.to_small(w, "Image length", centimetres);
    let real = real_length(w, (image, "mm"), power, objective);
    MM_UM.to_small(w, "Real length", real);
    w.require(real > 0)
}

fn from_scale_bar(w: &mut Work) -> Option<()> {
    let (cell, real) = specimen(w);
    let (stands_for, power) = (w.pick(&[20, 25, 40, 50]), w.pick(&[200, 400, 600, 800]));
    let (bar, image) = (q(stands_for * power, 1000), q(real * power, 1000));
    w.require(image <= 150)?;
    w.prompt(format_args!(
        "In a micrograph, {cell} is {image} mm long. The scale bar is {bar} mm long and is labelled {stands_for} μm. \
         Find the magnification, and from that the real length in μm."
    ));
    let bar_length = MM_UM.to_small(w, "Length of the bar", bar);
    let power = times_larger(w, (bar_length, bar), stands_for.into());
    let converted = MM_UM.to_small(w, "Image length", image);
    let real = real_length(w, (converted, "μm"), power, stands_for);
    w.require(real > 0)
}

fn from_graticule(w: &mut Work) -> Option<()> {
    let (cell, real) = specimen(w);
    let (each, divisions) = (q(w.pick(&[5, 10, 20]), 2), w.pick(&[20, 40, 80]));
    let (stage, spans, drawn) = (each * divisions / 1000, q(real, each), q(real * w.int(2..=12), 10));
    w.require(spans <= 100 && spans != divisions && (20.0..=180.0).contains(&drawn.to_f64()))?;
    w.prompt(format_args!(
        "{divisions} divisions of an eyepiece graticule line up with {stage} mm on a stage micrometer. The length of \
         {cell} is {spans} divisions, and a drawing of it is {drawn} mm long. Find the drawing’s magnification."
    ));
    let stage = MM_UM.to_small(w, "Micrometer length", stage);
    let why = format_args!("The {stage} μm is shared between {divisions} divisions.");
    let each = w
        .step(n(stage) / divisions)
        .slip("upside-down", n(divisions) / stage, why)
        .also("wrong-operation")
        .slip("wrong-value", n(stage) / spans, why)
        .miscalculated()
        .work("Length of one division", "μm");
    let why = format_args!("It covers {spans} divisions, each of {each} μm.");
    let real = w
        .step(n(spans) * each)
        .slip("wrong-operation", n(spans) / each, why)
        .slip("wrong-value", n(divisions) * each, why)
        .miscalculated()
        .work("Real length", "μm");
    let converted = MM_UM.to_small(w, "Length of the drawing", drawn);
    let power = times_larger(w, (converted, drawn), real);
    w.require(power > 0)
}

/// A magnification, from an image's length in μm and in mm, and the real length in μm.
fn times_larger(w: &mut Work, (image, millimetres): (Q, Q), real: Q) -> Q {
    let why = format_args!("Magnification is image size over real size in the same unit: {image} μm over {real} μm.");
    w.step(n(image) / real)
        .slip("unit-error", n(millimetres) / real, why)
        .also("wrong-value")
        .slip("wrong-operation", n(image) * real, why)
        .also("wrong-formula")
        .slip("upside-down", n(real) / image, why)
        .also("wrong-formula")
        .miscalculated()
        .work("Magnification", "")
}

/// The real length of an image. `decoy` is another number in the problem that might be taken for the magnification.
fn real_length(w: &mut Work, (image, unit): (Q, &str), power: Q, decoy: i64) -> Q {
    let why = format_args!("The real length is the image length divided by the magnification, {power}.");
    w.step(n(image) / power)
        .slip("wrong-value", n(image) / decoy, why)
        .slip("wrong-operation", n(image) * power, why)
        .also("wrong-formula")
        .slip("upside-down", n(power) / image, why)
        .also("wrong-formula")
        .miscalculated()
        .work("Real length", unit)
}
