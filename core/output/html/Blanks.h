#pragma once

#include "core/model/Subject.h"

#include <array>

namespace propscope::report {

/// Takes what is particular to one property out of its sentences, so that properties with the same reasoning have the
/// same text, which the page stores once. A blank is U+0001 and then '0' plus the index of its value; the page puts
/// the values back. Text is made printable first, so a project cannot write a blank of its own.
class Blanks {
public:
    explicit Blanks(const Subject& subject);

    std::string sentence(std::string text);
    /// "path:line".
    std::string place(Location location);
    std::string code(Text lines);
    std::string diff(Text lines);

    /// The first six are the name, type, object, owner, file and line. Others are empty unless a blank needs them.
    std::vector<std::string> takeValues();

private:
    struct Value {
        std::string text;
        bool used = false;
    };

    std::string blankOut(std::string printable);
    std::optional<std::size_t> nameAt(Text text, std::size_t start) const;
    std::string blank(std::size_t index);
    /// A blank for the whole text, with a new value if need be.
    std::string wholeBlank(Text printable);
    std::string blankOutDiff(Text lines);
    std::string changedLine(Text line, Text before);

    std::vector<Value> m_values;
    /// Each diff so far and its result, since one fix often serves many questions.
    std::vector<std::pair<std::string, std::string>> m_diffs;
    /// So many of the first values are names, which are looked for inside sentences.
    std::size_t m_nameCount = 0;
    /// Which bytes begin a name.
    std::array<bool, 256> m_initials{};
};

} // namespace propscope::report
