#pragma once

#include "core/edits/Fix.h"
#include "core/model/EngineVersion.h"

#include <map>
#include <memory>
#include <optional>

namespace propscope {

namespace cpp {
class Token;
}

/// The places in C++ that the readers keep no span of. They are found in the file's tokens when an edit is placed.
class CodePlaces {
public:
    CodePlaces(Text text, EngineVersion version) : m_text(text), m_version(version) {}

    std::optional<Replacement> atEndOfFunction(const TextEdit& edit);
    std::optional<Replacement> atEndOfType(const TextEdit& edit);
    std::optional<Replacement> beforeMethod(const TextEdit& edit);
    /// The offset of what follows the opening comments and directives.
    std::size_t firstToken();

private:
    class Tokens;
    const Tokens& inAllBranches();
    const Tokens& asHeaderTool();

    Text m_text;
    EngineVersion m_version;
    /// Each is made when it is first needed.
    std::shared_ptr<const Tokens> m_inAllBranches;
    std::shared_ptr<const Tokens> m_asHeaderTool;
    /// The names that a parenthesis follows, from a line to the end of its type.
    std::map<Line, std::map<Text, std::vector<const cpp::Token*>>> m_callsFrom;
};

} // namespace propscope
