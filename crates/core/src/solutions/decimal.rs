//! Counts as decimal text. num-bigint's own conversions bring its fast multiplication and division
//! into the small wasm modules, and counts are too short to need them.

use num_bigint::BigUint;

const GROUP: u32 = 1_000_000_000;

pub(super) fn write(mut number: BigUint) -> String {
    let mut groups = Vec::new();
    loop {
        let carry = |rest, word| ((u64::from(rest) << 32 | u64::from(word)) % GROUP as u64) as u32;
        groups.push(number.iter_u32_digits().rfold(0, carry));
        number /= GROUP;
        if number == BigUint::ZERO {
            break;
        }
    }
    let first = groups.pop().unwrap_or_default().to_string();
    groups.iter().rfold(first, |text, group| text + &(GROUP + group).to_string()[1..])
}

/// `None` unless the text is all digits.
pub(super) fn read(digits: &str) -> Option<BigUint> {
    digits.chars().try_fold(BigUint::ZERO, |number, c| Some(number * 10u32 + c.to_digit(10)?))
}

#[test]
fn agrees_with_the_library() {
    for power in 0..200u32 {
        for number in [10u32, 7, 0].map(|base| BigUint::from(base).pow(power)) {
            assert_eq!(write(number.clone()), number.to_string());
            assert_eq!(read(&number.to_string()), Some(number));
        }
    }
    assert_eq!(read("1e3"), None);
}
