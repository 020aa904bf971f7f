use go_core::Color;
use go_notation::gtp::{Command, Response, ResponseError, parse_color};

fn response(output: &str) -> Result<Response, ResponseError> {
    Response::read_from(&mut output.as_bytes())
}

#[test]
fn a_line_is_read_as_the_protocol_prepares_it() {
    let read = |line| Command::parse(line).map(|command| command.to_string());
    assert_eq!(read(" 3 pl\x07ay\tb  D4#x\r\n").as_deref(), Some("3 play b D4"));
    assert_eq!([read(""), read(" \t\r\n"), read("# remark")], [None, None, None]);
    assert_eq!(Command::parse("5").map(|bare| (bare.id(), bare.name().len())), Some((Some(5), 0)));
    assert_eq!(
        ["B", "White", "x"].map(parse_color),
        [Some(Color::Black), Some(Color::White), None]
    );
}

#[test]
fn no_text_becomes_a_second_command_or_ends_a_response() {
    assert_eq!(Command::new("echo").with_argument("a\nquit #\x1b").to_string(), "echo a quit");
    let sent = Response::success("a\r\n\n \n= b\x1b");
    assert_eq!(sent.to_string(), "= a\n= b\n\n");
    assert_eq!(response(&sent.to_string()).unwrap(), sent);
}

#[test]
fn what_is_no_response_is_told_from_an_engine_that_stopped() {
    assert_eq!(response("\n\0= D\x014\n \n").unwrap().text(), "D4");
    for cut in ["", "\n", "= D4", "= D4\n"] {
        assert!(matches!(response(cut), Err(ResponseError::Closed)), "{cut:?}");
    }
    for babble in ["usage: engine\n", &format!("= {}", "x\n".repeat(1 << 20))] {
        assert!(matches!(response(babble), Err(ResponseError::NotGtp { .. })));
    }
}
