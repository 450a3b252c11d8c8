#pragma once

#include "core/edits/CodePlaces.h"
#include "core/edits/Lines.h"

#include <map>

namespace propscope {

/// Finds the places of edits in the decoded text of one file, which it goes through only once for all of them.
class EditPlacer {
public:
    using Found = std::optional<std::vector<Replacement>>;

    EditPlacer(Text text, EngineVersion version) : m_text(text), m_lines(text), m_code(text, version) {}

    /// The replacements count from the start of the text, and their lines end in LF. No value if the text does not
    /// hold what the edit was made for.
    Found place(const TextEdit& edit);

private:
    Found search(const TextEdit& edit);

    Text m_text;
    LineStarts m_lines;
    CodePlaces m_code;
    /// Many fixes share an include or a new member, whose place takes a search of the whole text.
    std::map<std::tuple<TextEdit::Anchor, Line, std::string, std::string>, Found> m_found;
};

} // namespace propscope
