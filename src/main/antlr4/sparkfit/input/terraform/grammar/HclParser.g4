// HCL's native syntax, as https://github.com/hashicorp/hcl/blob/main/hclsyntax/spec.md gives it.
parser grammar HclParser;

options { tokenVocab = HclLexer; }

file         : body EOF;
templateFile : template EOF;

body      : NEWLINE* (entry (NEWLINE entry?)*)?;
entry     : name (ASSIGN expression | label* OPEN_BRACE body CLOSE_BRACE);
label     : name | QUOTE (TEXT | ESCAPE)* UNQUOTE;
name      : NAME | FOR | IN | IF | ELSE | ENDIF | ENDFOR;

// An earlier alternative binds more tightly.
expression
    : term step*                                                                 # traversal
    | operator=(MINUS | NOT) expression                                          # unary
    | expression operator=(STAR | SLASH | PERCENT) expression                    # binary
    | expression operator=(PLUS | MINUS) expression                              # binary
    | expression operator=(LESS | AT_MOST | MORE_THAN | AT_LEAST) expression     # binary
    | expression operator=(EQUAL | UNEQUAL) expression                           # binary
    | expression operator=AND expression                                         # binary
    | expression operator=OR expression                                          # binary
    | <assoc=right> expression QUESTION expression COLON expression              # conditional
    ;

term
    : NUMBER                                                                     # number
    | QUOTE template UNQUOTE                                                     # quoted
    | HEREDOC_START template HEREDOC_END                                         # heredoc
    | name (SCOPE name)* OPEN_PAREN (items ELLIPSIS?)? CLOSE_PAREN               # call
    | name                                                                       # variable
    | OPEN_PAREN expression CLOSE_PAREN                                          # parenthesis
    | OPEN_BRACKET loop COLON expression filter? CLOSE_BRACKET                   # listLoop
    | OPEN_BRACKET items? CLOSE_BRACKET                                          # list
    | OPEN_BRACE NEWLINE* loop COLON expression ARROW expression ELLIPSIS? filter? CLOSE_BRACE # objectLoop
    | OPEN_BRACE NEWLINE* (field ((COMMA | NEWLINE) field?)*)? CLOSE_BRACE            # object
    ;

step   : DOT (name | NUMBER | STAR) | OPEN_BRACKET (STAR | expression) CLOSE_BRACKET;
items  : expression (COMMA expression)* COMMA?;
field  : expression (ASSIGN | COLON) expression;
loop   : FOR name (COMMA name)? IN expression;
filter : IF expression;

template : part*;
part
    : (TEXT | ESCAPE | ESCAPED_SIGN)                                             # text
    | INTERPOLATION expression CLOSE_BRACE                                       # interpolation
    | DIRECTIVE IF expression CLOSE_BRACE template (DIRECTIVE ELSE CLOSE_BRACE template)?
      DIRECTIVE ENDIF CLOSE_BRACE                                                # templateIf
    | DIRECTIVE loop CLOSE_BRACE template DIRECTIVE ENDFOR CLOSE_BRACE           # templateLoop
    ;
