#pragma once

#include "core/model/Subject.h"
#include "core/rules/Question.h"

namespace propscope {

/// A search: plain words and `is:`, `flag:`, `type:`, `in:` and `meta:` terms, each negated by `-`. All must hold.
class Query {
public:
    /// Matches everything.
    Query() = default;
    /// The error names the term and suggests what was meant.
    static std::expected<Query, Message> parse(Text text);

    bool empty() const;
    /// False if matches() ignores its verdicts, so that nothing need be judged for it.
    bool readsVerdicts() const;
    /// As it was typed.
    Text text() const;
    /// Allocates nothing, and any thread may call it.
    bool matches(const Type& object, const Property& property, const Verdicts& verdicts) const;

private:
    struct Terms;
    std::shared_ptr<const Terms> m_terms;
};

/// Whole terms to offer as completions, such as "is:animatable" and "flag:Interp".
std::vector<std::string> queryCompletions();

} // namespace propscope
