#pragma once

#include "core/rules/Explanation.h"

#include <QtGlobal>

namespace propscope {

/// A sentence of a rule, with how well the fact behind it is known.
struct Claim {
    Phrase phrase;
    Evidence evidence = Evidence::Source;
};

/// Where a rule writes its steps. An empty trace drops them unworded, so a table pays only for verdicts.
class Trace {
public:
    Trace() = default;
    explicit Trace(std::vector<Step>& steps) : m_steps(&steps) {}

    explicit operator bool() const { return m_steps != nullptr; }

    template <typename... Arguments>
    void add(Outcome outcome, const Claim& claim, Location where, const Arguments&... arguments) const
    {
        if (m_steps) [[unlikely]]
            word(*m_steps, outcome, claim, where, arguments...);
    }

    /// These three record a step and return the verdict that it stands for.
    template <typename... Arguments>
    Verdict pass(const Claim& claim, Location where, const Arguments&... arguments) const
    {
        add(Outcome::Passed, claim, where, arguments...);
        return Verdict::Yes;
    }
    template <typename... Arguments>
    Verdict fail(const Claim& claim, Location where, const Arguments&... arguments) const
    {
        add(Outcome::Failed, claim, where, arguments...);
        return Verdict::No;
    }
    template <typename... Arguments>
    Verdict undecided(const Claim& claim, Location where, const Arguments&... arguments) const
    {
        add(Outcome::Undecided, claim, where, arguments...);
        return Verdict::Unknown;
    }

    template <typename... Arguments>
    void info(const Claim& claim, Location where, const Arguments&... arguments) const
    {
        add(Outcome::Info, claim, where, arguments...);
    }
    template <typename... Arguments>
    void caution(const Claim& claim, Location where, const Arguments&... arguments) const
    {
        add(Outcome::Caution, claim, where, arguments...);
    }

    bool hasSaid(Text id) const
    {
        return m_steps && std::ranges::any_of(*m_steps, [id](const Step& step) { return step.message.id() == id; });
    }

    /// Puts code under the latest step.
    void attachCode(std::string code) const
    {
        if (m_steps)
            m_steps->back().code = std::move(code);
    }

private:
    /// Kept apart, so that what is left of a step in a rule is one test.
    template <typename... Arguments>
    Q_NEVER_INLINE static void word(std::vector<Step>& steps, Outcome outcome, Claim claim, Location where,
                                    const Arguments&... arguments)
    {
        steps.push_back({outcome, Message(claim.phrase, arguments...), claim.evidence, where});
    }

    std::vector<Step>* m_steps = nullptr;
};

/// The row of the table for a question that stands alone, from `Verdict judge(overlay, subject, trace)` and
/// `Explanation explain(overlay, subject)`.
template <const QuestionInfo& Info, auto Judge, auto Explain>
constexpr QuestionGroup groupOfOne()
{
    return {
        .title = Info.title,
        .questions = {&Info, 1},
        .judge =
            [](const Overlay& overlay, const Subject& subject) {
                Verdicts verdicts;
                verdicts.set(Info.question, Judge(overlay, subject, Trace()));
                return verdicts;
            },
        .explain = [](const Overlay& overlay, const Subject& subject, Question) { return Explain(overlay, subject); },
        .trace = [](const Overlay& overlay, const Subject& subject, Question,
                    const Trace& trace) { Judge(overlay, subject, trace); }};
}

/// Three-valued "and" and "or".
constexpr Verdict both(Verdict a, Verdict b)
{
    return a == Verdict::No || b == Verdict::No ? Verdict::No : a == b ? a : Verdict::Unknown;
}

constexpr Verdict either(Verdict a, Verdict b)
{
    return a == Verdict::Yes || b == Verdict::Yes ? Verdict::Yes : a == b ? a : Verdict::Unknown;
}

} // namespace propscope
