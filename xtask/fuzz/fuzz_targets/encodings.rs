#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| go_fuzz::check_bytes(bytes));
