//! Nicknames for those who would rather not think of one.

use rand::{Rng, RngExt};

/// None is about looks, size, colour or brains, or is easily said with a sneer.
const ADJECTIVES: [&str; 50] = [
    "Agile", "Alert", "Alpine", "Arctic", "Astral", "Bold", "Brave", "Breezy", "Brisk", "Calm", "Cheerful", "Coastal",
    "Cosmic", "Daring", "Deft", "Dynamic", "Electric", "Epic", "Fair", "Fearless", "Friendly", "Gallant", "Heroic",
    "Honest", "Intrepid", "Jaunty", "Keen", "Kind", "Lively", "Loyal", "Lucky", "Lunar", "Merry", "Mighty", "Nimble",
    "Noble", "Plucky", "Polar", "Quick", "Rapid", "Roving", "Serene", "Solar", "Sonic", "Steady", "Stellar", "Sunny",
    "Swift", "Valiant", "Zesty",
];

/// None is a playground insult or an innuendo, as apes, farm animals, rodents and many birds are.
const ANIMALS: [&str; 50] = [
    "Antelope", "Avocet", "Caribou", "Cheetah", "Condor", "Crane", "Curlew", "Dolphin", "Dove", "Eagle", "Egret",
    "Elk", "Falcon", "Finch", "Firefly", "Gazelle", "Gecko", "Griffin", "Hare", "Hawk", "Heron", "Ibex", "Ibis",
    "Impala", "Jaguar", "Kestrel", "Koala", "Lapwing", "Lark", "Leopard", "Lion", "Lynx", "Marlin", "Merlin", "Ocelot",
    "Oriole", "Osprey", "Otter", "Owl", "Pegasus", "Penguin", "Phoenix", "Puma", "Raven", "Robin", "Sparrow",
    "Starling", "Tiger", "Wolf", "Wren",
];

/// Such as "Brisk Otter".
pub fn offered(rng: &mut impl Rng) -> String {
    let [adjective, animal] = [&ADJECTIVES, &ANIMALS].map(|words| words[rng.random_range(..words.len())]);
    format!("{adjective} {animal}")
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use rand::SeedableRng;
    use rand_pcg::Pcg64Mcg;

    use super::*;
    use crate::names::nickname;

    #[test]
    fn all_2500_pairs_are_offered_and_each_is_a_nickname() {
        let mut rng = Pcg64Mcg::seed_from_u64(1);
        let names: HashSet<_> = (0..50_000).map(|_| offered(&mut rng)).collect();
        assert!(names.len() == 2500 && names.contains("Brisk Otter"), "{}", names.len());
        for name in names {
            assert_eq!(nickname(&name).as_ref(), Ok(&name));
        }
    }
}
