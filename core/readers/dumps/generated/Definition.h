#pragma once

#include "core/readers/dumps/generated/Scope.h"
#include "core/readers/dumps/generated/Statement.h"

namespace propscope::generated {

/// Reads `F<Kind>PropertyParams NewProp_X = {...}` or, up to 4.17, `NewProp_X = new(...) U<Kind>Property(...)`.
/// No value if the name, kind or flags are missing.
std::optional<Definition> readDefinition(const Statement& statement);

/// Spells the types of one scope's definitions as a header would.
class Speller {
public:
    Speller(const Scope& scope, const OuterNames& outers);

    std::string spell(const Definition& definition) const;

private:
    std::string spellValue(const Definition& definition) const;
    std::string spellPart(const Definition& container, Part part) const;

    const OuterNames& m_outers;
    std::map<std::pair<Text, Part>, const Definition*> m_parts;
};

} // namespace propscope::generated
