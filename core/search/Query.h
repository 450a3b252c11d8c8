#pragma once

#include "core/model/Subject.h"
#include "core/search/States.h"

namespace propscope {

/// A search: plain words and `is:`, `flag:`, `type:`, `in:`, `meta:` and `~` terms, each negated by `-`. All must hold.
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
    /// False if matches() ignores `partly`, which is slow to work out.
    bool readsPartly() const;
    bool readsUses() const;
    /// The same search, which finds `is:unused` and its like in that index. It must be of the candidates' project.
    Query withUses(std::shared_ptr<const UseIndex> uses) const;

    /// Any thread may call these. A term that names a struct's member matches the property that holds it.
    bool matches(const Candidate& given) const;
    /// The first members that the terms name below a property that matches: Flicker.Rate below Flicker.
    std::vector<Subject> matchedMembers(const Subject& subject) const;
    /// False if the next two hold for nothing.
    bool mayName() const;
    /// These two hold only if a term names the type or the function itself, and none is about verdicts or flags.
    bool matchesType(const Type& type) const;
    bool matchesFunction(const Type& owner, const FunctionDecl& function) const;

private:
    struct Terms;
    std::shared_ptr<const Terms> m_terms;
    std::shared_ptr<const UseIndex> m_uses;
};

/// Whole terms to offer as completions, such as "is:animatable" and "flag:Interp".
std::vector<std::string> queryCompletions();

} // namespace propscope
