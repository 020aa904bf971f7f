#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| -> libfuzzer_sys::Corpus {
    go_fuzz::check_format(text, go_notation::Format::Sgf)
});
