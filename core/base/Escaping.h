#pragma once

#include "core/base/Text.h"

namespace propscope {

// Text from a project stays text in every output. Each of these gives valid UTF-8, and spells out as `\u001b` the
// characters that a terminal would obey or that reorder what follows.

/// One line: line ends and tabs become spaces.
std::string forTerminal(Text text);
/// Code or a diff: line feeds and tabs stay, and carriage returns go.
std::string forTerminalBlock(Text text);
/// Inline text on one line, fit for a table cell or a heading. It makes no link, tag, mention or emphasis.
std::string forMarkdown(Text text);
/// Element content or a quoted attribute.
std::string forHtml(Text text);
/// A whole cell, quoted where needed. An apostrophe goes before anything that a spreadsheet would calculate.
std::string forCsv(Text text);

} // namespace propscope
