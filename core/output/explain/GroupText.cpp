#include "core/output/explain/GroupText.h"

#include "core/output/tables/VerdictColumns.h"

namespace propscope::report {
namespace {

/// Distinct items in the order of first appearance, each with the questions that have it.
template <typename Item>
class Tally {
public:
    struct Counted {
        std::string text;
        const Item* item = nullptr;
        Questions questions;
    };

    void add(const Item& item, const std::string& text, Question question)
    {
        auto known = std::ranges::find(m_counted, text, &Counted::text);
        if (known == m_counted.end())
            known = m_counted.insert(known, {text, &item});
        known->questions |= question;
    }
    const std::vector<Counted>& all() const { return m_counted; }

private:
    std::vector<Counted> m_counted;
};

struct GroupParts {
    Tally<Step> steps;
    Tally<Fix> fixes;
    /// By the title of their section.
    std::vector<std::pair<Text, Tally<Step>>> sections;
    Tally<Step> notes;
};

/// A first step that tests nothing says how the engine goes about it.
bool opensWithMechanism(const Explanation& explanation)
{
    return explanation.steps.size() > 1 && explanation.steps.front().outcome == Outcome::Info;
}

void tallyExplanation(GroupParts& parts, const Explanation& explanation, Question question)
{
    const auto addSteps = [question](Tally<Step>& tally, std::span<const Step> steps) {
        for (const Step& step : steps)
            tally.add(step, step.message.english(), question);
    };
    addSteps(parts.steps, std::span(explanation.steps).subspan(opensWithMechanism(explanation) ? 1 : 0));
    addSteps(parts.notes, explanation.notes);
    for (const Fix& fix : explanation.fixes)
        parts.fixes.add(fix, fix.message.english(), question);
    for (const Section& section : explanation.sections) {
        const Text title = section.title.english();
        auto known = std::ranges::find_if(parts.sections, [title](const auto& entry) { return entry.first == title; });
        if (known == parts.sections.end())
            known = parts.sections.insert(known, {title, {}});
        addSteps(known->second, section.steps);
    }
}

/// "Undo, Spawn:" or "All but Undo:", whichever is shorter. Empty for the whole group.
std::string scopeOf(const QuestionGroup& group, Questions questions)
{
    std::vector<Text> with;
    std::vector<Text> without;
    for (const QuestionInfo& info : group.questions)
        (questions.has(info.question) ? with : without).emplace_back(info.label.english());
    if (without.empty())
        return {};
    return without.size() * 2 < with.size() ? concat("All but ", joined(without, ", "), ":") : joined(with, ", ") + ':';
}

/// Up to a dozen fixes edit the same line, which stands at the top of the text.
std::string addedLines(Text diff)
{
    std::string added;
    while (!diff.empty()) {
        if (const Text line = takeUntil(diff, '\n'); line.starts_with('+') && !line.starts_with("+++ "))
            added += concat("+ ", trimmed(line.substr(1)), "\n");
    }
    return added;
}

void showAnswer(TerminalText& out, const QuestionInfo& info, const Explanation& explanation)
{
    constexpr std::size_t titleWidth = 21;
    const Bullet bullet = bulletOf(explanation.verdict);
    const std::optional<Journey>& journey = explanation.journey;
    const bool stopped = journey && !journey->obstacle.empty();
    out.paragraph({concat(bullet.sign, " ", padded(info.title.english(), titleWidth)), bullet.style},
                  {{stopped   ? concat(journey->obstacle.english(), " → ", journey->result.english(), ".")
                    : journey ? ""
                              : explanation.headline.english() + '.'},
                   {opensWithMechanism(explanation) ? explanation.steps.front().message.english() : "", Style::Muted}});
    const TerminalText::Indent indent(out);
    showDetails(out, explanation.details);
}

} // namespace

void showGroup(TerminalText& out, const ExplainedSelection& explained, const QuestionGroup& group)
{
    GroupParts parts;
    for (const QuestionInfo& info : group.questions) {
        showAnswer(out, info, explained.explanationOf(info.question));
        tallyExplanation(parts, explained.explanationOf(info.question), info.question);
    }

    ExplanationText writer(out, explained.location);
    const auto showSteps = [&](Text title, const Tally<Step>& steps) {
        if (!steps.all().empty())
            out.heading(title);
        for (const auto& [text, step, questions] : steps.all())
            writer.writeStep(*step, scopeOf(group, questions));
    };
    showSteps("Why", parts.steps);
    if (!parts.fixes.all().empty())
        out.heading("To change it");
    for (const auto& [text, fix, questions] : parts.fixes.all()) {
        out.item(bulletOf(Outcome::Info), {{scopeOf(group, questions), Style::Strong}, {text}});
        out.diff(addedLines(fix->diff));
    }
    for (const auto& [title, steps] : parts.sections)
        showSteps(title, steps);
    showSteps("Notes", parts.notes);
}

} // namespace propscope::report
