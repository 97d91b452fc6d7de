//! Reads one expression into postfix code, by recursive descent.
//!
//! From the loosest to the tightest: `or`, `and`, `not`, comparisons, `+ -`, `* /`, a sign, `^`. Only a bracket
//! recurses, so the limit on nesting is also a limit on the stack.

use super::cursor::Cursor;
use super::lexer::{Token, TokenKind, starts_definition};
use super::names::{Function, Place, Survey};
use super::program::{Binary, Op, Part, Unary};
use super::scope::Scope;
use crate::agents::source::SourceError;
use crate::error::quoted;

pub const MAX_NESTING: usize = 64;
const LARGEST_EXPONENT: f32 = 16.0;
const COMPARISONS: &[Binary] =
    &[Binary::Less, Binary::AtMost, Binary::Greater, Binary::AtLeast, Binary::Equal, Binary::Unequal];

type Parsed = Result<(), SourceError>;

/// The code of the expression at the cursor, and the parts that it is the sum of.
pub(super) fn read(cursor: &mut Cursor<'_>, scope: &Scope<'_>) -> Result<(Vec<Op>, Vec<Part>), SourceError> {
    let start = cursor.peek().span.start;
    let mut parser =
        ExpressionParser { cursor, scope, code: Vec::new(), parts: Vec::new(), nesting: 0, place: Place::Anywhere };
    parser.disjunction()?;
    let ExpressionParser { code, mut parts, .. } = parser;
    // The parts are of the last sum outside brackets, which may be only one side of a comparison.
    let is_sum = parts.len() > 1 && matches!(code.last(), Some(Op::Binary(Binary::Add | Binary::Subtract)));
    if !is_sum {
        parts = vec![Part { span: start..cursor.previous().span.end, code: 0..code.len(), is_subtracted: false }];
    }
    Ok((code, parts))
}

struct ExpressionParser<'r, 'a> {
    cursor: &'r mut Cursor<'a>,
    scope: &'r Scope<'r>,
    code: Vec<Op>,
    parts: Vec<Part>,
    nesting: usize,
    place: Place,
}

impl ExpressionParser<'_, '_> {
    /// Operands with any of these operators between them, applied from left to right.
    fn chain(&mut self, operators: &[Binary], operand: fn(&mut Self) -> Parsed) -> Parsed {
        operand(self)?;
        while let Some(operator) = self.cursor.take_operator(operators) {
            operand(self)?;
            self.code.push(Op::Binary(operator));
        }
        Ok(())
    }

    fn disjunction(&mut self) -> Parsed {
        self.chain(&[Binary::Or], Self::conjunction)
    }

    fn conjunction(&mut self) -> Parsed {
        self.chain(&[Binary::And], Self::negation)
    }

    fn negation(&mut self) -> Parsed {
        let mut count = 0;
        while self.cursor.take(TokenKind::Not) {
            count += 1;
        }
        self.comparison()?;
        self.code.extend(std::iter::repeat_n(Op::Unary(Unary::Not), count));
        Ok(())
    }

    fn comparison(&mut self) -> Parsed {
        self.sum()?;
        if let Some(operator) = self.cursor.take_operator(COMPARISONS) {
            self.sum()?;
            self.code.push(Op::Binary(operator));
            if self.cursor.take_operator(COMPARISONS).is_some() {
                return Err(self.cursor.error(self.cursor.previous(), "join two comparisons with `and`"));
            }
        }
        Ok(())
    }

    fn sum(&mut self) -> Parsed {
        let mut parts = vec![self.part(false)?];
        while let Some(operator) = self.cursor.take_operator(&[Binary::Add, Binary::Subtract]) {
            parts.push(self.part(operator == Binary::Subtract)?);
            self.code.push(Op::Binary(operator));
        }
        if self.nesting == 0 {
            self.parts = parts;
        }
        Ok(())
    }

    /// A product.
    fn part(&mut self, is_subtracted: bool) -> Result<Part, SourceError> {
        let first_byte = self.cursor.peek().span.start;
        let first_op = self.code.len();
        self.chain(&[Binary::Multiply, Binary::Divide], Self::signed)?;
        Ok(Part { span: first_byte..self.cursor.previous().span.end, code: first_op..self.code.len(), is_subtracted })
    }

    fn signed(&mut self) -> Parsed {
        let is_negative = self.cursor.take_signs();
        self.power()?;
        if is_negative {
            self.code.push(Op::Unary(Unary::Negate));
        }
        Ok(())
    }

    fn power(&mut self) -> Parsed {
        self.atom()?;
        if !self.cursor.take(TokenKind::Power) {
            return Ok(());
        }
        let first_byte = self.cursor.peek().span.start;
        let first_op = self.code.len();
        let is_negative = self.cursor.take_signs();
        self.atom()?;
        let exponent = match self.code.split_off(first_op)[..] {
            [Op::Number(number)] => Some(number),
            [Op::Number(number), Op::Unary(Unary::Negate)] => Some(-number),
            _ => None,
        };
        let Some(exponent) = exponent.filter(|number| number.fract() == 0.0 && number.abs() <= LARGEST_EXPONENT) else {
            let cause = format!(
                "an exponent must be a whole number from -{LARGEST_EXPONENT} to {LARGEST_EXPONENT}; `sqrt` takes a root"
            );
            return Err(self.cursor.error_since(first_byte, cause));
        };
        self.code.push(Op::Power(if is_negative { -exponent } else { exponent } as i8));
        if self.cursor.peek().kind == TokenKind::Power {
            return Err(self.cursor.error(self.cursor.peek(), "a power of a power needs brackets"));
        }
        Ok(())
    }

    /// A number, a name, a call, or an expression in brackets.
    fn atom(&mut self) -> Parsed {
        let token = self.cursor.peek().clone();
        if matches!(token.kind, TokenKind::End | TokenKind::Semicolon) || starts_definition(self.cursor.rest()) {
            let last = self.cursor.previous();
            return Err(self.cursor.error(last, format!("a value must follow {}", quoted(last.text))));
        }
        match token.kind {
            TokenKind::Number => self.code.push(Op::Number(self.cursor.take_number()? as f32)),
            TokenKind::Name => {
                self.cursor.advance();
                if self.cursor.peek().kind == TokenKind::Open && !self.cursor.peek().starts_line {
                    return self.call(&token);
                }
                self.code.push(self.scope.value(&token, self.place, self.cursor.all())?);
            }
            TokenKind::Open => {
                let open = self.open()?;
                self.disjunction()?;
                self.close(open)?;
            }
            TokenKind::Unknown => return Err(self.cursor.unexpected()),
            _ => return Err(self.cursor.error(&token, format!("a value is missing before {}", quoted(token.text)))),
        }
        Ok(())
    }

    fn call(&mut self, name: &Token<'_>) -> Parsed {
        let function = self.scope.function(name)?;
        let outer_place = self.place;
        if let Function::Survey(survey) = function {
            self.enter_survey(name, survey)?;
        }
        let first_op = self.code.len();
        let open = self.open()?;
        let mut count = 0;
        while count == 0 || self.cursor.take(TokenKind::Comma) {
            self.disjunction()?;
            count += 1;
        }
        self.close(open)?;
        self.place = outer_place;

        match (function, count) {
            (Function::Survey(survey), 1) => {
                let inside = self.code.split_off(first_op);
                self.code.push(Op::Survey(survey, inside));
            }
            (Function::If, 3) => self.code.push(Op::If),
            (Function::Min, 2..) => self.code.extend(std::iter::repeat_n(Op::Binary(Binary::Min), count - 1)),
            (Function::Max, 2..) => self.code.extend(std::iter::repeat_n(Op::Binary(Binary::Max), count - 1)),
            (Function::Abs, 1) => self.code.push(Op::Unary(Unary::Abs)),
            (Function::Sqrt, 1) => self.code.push(Op::Unary(Unary::Sqrt)),
            _ => {
                let wanted = match function {
                    Function::If => "three values",
                    Function::Min | Function::Max => "two or more values",
                    _ => "one value",
                };
                return Err(self.cursor.error(name, format!("`{}` takes {wanted}, not {count}", function.key())));
            }
        }
        Ok(())
    }

    fn enter_survey(&mut self, name: &Token<'_>, survey: Survey) -> Parsed {
        if self.place != Place::Anywhere {
            let cause = "`columns`, `highest`, `lowest` and `cells` do not nest; give the inner one a line of its own";
            return Err(self.cursor.error(name, cause));
        }
        self.place = survey.place();
        Ok(())
    }

    /// Takes an opening bracket, and gives its position.
    fn open(&mut self) -> Result<usize, SourceError> {
        if self.nesting == MAX_NESTING {
            let cause = format!("brackets may nest at most {MAX_NESTING} deep");
            return Err(self.cursor.error(self.cursor.peek(), cause));
        }
        self.nesting += 1;
        self.cursor.advance();
        Ok(self.cursor.previous().span.start)
    }

    fn close(&mut self, open: usize) -> Parsed {
        self.nesting -= 1;
        if self.cursor.take(TokenKind::Close) {
            Ok(())
        } else if self.cursor.is_at_line_end() {
            Err(SourceError::new(self.cursor.text, open..open + 1, "this bracket is never closed"))
        } else {
            Err(self.cursor.unexpected())
        }
    }
}
