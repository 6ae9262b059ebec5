// The words of HCL's native syntax. Tokens.java drops the line breaks that mean nothing, and ends heredocs.
lexer grammar HclLexer;

tokens { HEREDOC_END }

FOR    : 'for';
IN     : 'in';
IF     : 'if';
ELSE   : 'else';
ENDIF  : 'endif';
ENDFOR : 'endfor';
NAME   : [\p{ID_Start}_] [\p{ID_Continue}-]*;
NUMBER : [0-9]+ ('.' [0-9]+)? ([eE] [+-]? [0-9]+)?;

QUOTE         : '"' -> pushMode(QUOTED);
HEREDOC_START : '<<' '-'? NAME '\r'? '\n' -> pushMode(TEMPLATE);
OPEN_BRACE    : '{' -> pushMode(DEFAULT_MODE);
CLOSE_BRACE   : '~'? '}' -> popMode;
OPEN_BRACKET  : '[';
CLOSE_BRACKET : ']';
OPEN_PAREN    : '(';
CLOSE_PAREN   : ')';

OR       : '||';
AND      : '&&';
EQUAL    : '==';
UNEQUAL  : '!=';
AT_MOST  : '<=';
AT_LEAST : '>=';
LESS     : '<';
MORE_THAN: '>';
PLUS     : '+';
MINUS    : '-';
STAR     : '*';
SLASH    : '/';
PERCENT  : '%';
NOT      : '!';
QUESTION : '?';
SCOPE    : '::';
COLON    : ':';
ARROW    : '=>';
ASSIGN   : '=';
ELLIPSIS : '...';
DOT      : '.';
COMMA    : ',';

NEWLINE : '\n';
COMMENT : (('#' | '//') ~'\n'* | '/*' .*? '*/') -> skip;
SPACE   : [ \t\r\uFEFF]+ -> skip;

// A heredoc, or a file for templatefile. No text goes past the end of its line.
mode TEMPLATE;
ESCAPED_SIGN  : '$${' | '%%{';
INTERPOLATION : '${' '~'? -> pushMode(DEFAULT_MODE);
DIRECTIVE     : '%{' '~'? -> pushMode(DEFAULT_MODE);
TEXT          : ~[$%\n]+ '\n'? | [$%\n];

mode QUOTED;
UNQUOTE              : '"' -> popMode;
ESCAPE               : '\\' ([nrt"\\] | 'u' HEX HEX HEX HEX | 'U' HEX HEX HEX HEX HEX HEX HEX HEX);
QUOTED_ESCAPED_SIGN  : ESCAPED_SIGN -> type(ESCAPED_SIGN);
QUOTED_INTERPOLATION : '${' '~'? -> type(INTERPOLATION), pushMode(DEFAULT_MODE);
QUOTED_DIRECTIVE     : '%{' '~'? -> type(DIRECTIVE), pushMode(DEFAULT_MODE);
QUOTED_TEXT          : (~[$%"\\\r\n]+ | [$%]) -> type(TEXT);
fragment HEX         : [0-9a-fA-F];
