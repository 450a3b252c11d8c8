#include "core/report/explain/ExplanationText.h"

#include "core/report/tables/VerdictColumns.h"

namespace propscope::report {
namespace {

/// Operations that are answered for the same reasons.
struct SurvivalGroup {
    std::vector<Text> titles;
    Explanation explanation;
};

bool saysTheSame(const Step& a, const Step& b)
{
    return a.outcome == b.outcome && a.message.english() == b.message.english();
}

bool reasonsTheSame(const Explanation& a, const Explanation& b)
{
    const auto sameFix = [](const Fix& x, const Fix& y) { return x.message.english() == y.message.english(); };
    const auto sameSection = [](const Section& x, const Section& y) {
        return std::ranges::equal(x.steps, y.steps, saysTheSame);
    };
    return a.verdict == b.verdict && std::ranges::equal(a.steps, b.steps, saysTheSame) &&
           std::ranges::equal(a.fixes, b.fixes, sameFix) && std::ranges::equal(a.sections, b.sections, sameSection);
}

std::vector<SurvivalGroup> survivalGroups(const Dossier& dossier)
{
    std::vector<SurvivalGroup> groups;
    for (const QuestionInfo& info : survivalQuestions()) {
        const Explanation& explanation = dossier.explanationOf(info.question);
        auto group = std::ranges::find_if(
            groups, [&](const auto& known) { return reasonsTheSame(known.explanation, explanation); });
        if (group == groups.end())
            group = groups.insert(group, {{}, explanation});
        group->titles.emplace_back(info.title.english());
    }
    return groups;
}

std::vector<Step> distinctSurvivalNotes(const Dossier& dossier)
{
    std::vector<Step> notes;
    for (const QuestionInfo& info : survivalQuestions()) {
        for (const Step& note : dossier.explanationOf(info.question).notes) {
            if (std::ranges::none_of(notes, [&note](const Step& known) { return saysTheSame(known, note); }))
                notes.push_back(note);
        }
    }
    return notes;
}

} // namespace

void ExplanationText::write(const Explanation& explanation)
{
    m_page.item(bulletOf(explanation.verdict), {{explanation.headline.english(), Ink::Strong}});
    const Page::Indent indent(m_page);
    writeSteps(explanation.steps);
    writeFixes(explanation.fixes);
    writeSections(explanation.sections);
    writeNotes(explanation.notes);
}

void ExplanationText::writeSteps(const std::vector<Step>& steps)
{
    for (const Step& step : steps)
        writeStep(bulletOf(step.outcome), step);
}

void ExplanationText::writeSurvival(const Dossier& dossier)
{
    for (const SurvivalGroup& group : survivalGroups(dossier)) {
        const Explanation& explanation = group.explanation;
        m_page.item(bulletOf(explanation.verdict), {{joined(group.titles, ", "), Ink::Strong}});
        const Page::Indent indent(m_page);
        writeSteps(explanation.steps);
        writeFixes(explanation.fixes);
        writeSections(explanation.sections);
    }
    writeNotes(distinctSurvivalNotes(dossier));
}

void ExplanationText::writeStep(Bullet bullet, const Step& step)
{
    std::vector<std::string> asides;
    if (step.location.file && (step.location.file != m_home.file || step.location.line != m_home.line))
        asides.push_back(step.location.toString());
    if (step.evidence != Evidence::Source)
        asides.emplace_back(evidenceTitle(step.evidence).english());
    m_page.item(bullet,
                {{step.message.english()}, {asides.empty() ? "" : concat("[", joined(asides, ", "), "]"), Ink::Muted}});
    m_page.code(step.code);
}

void ExplanationText::writeSections(const std::vector<Section>& sections)
{
    for (const Section& section : sections) {
        m_page.emptyLine();
        m_page.line({{section.title.english(), Ink::Strong},
                     {section.verdict ? concat("  ", verdictId(*section.verdict)) : "",
                      bulletOf(section.verdict.value_or(Verdict::Unknown)).ink}});
        std::size_t moment = 0;
        for (const Step& step : section.steps) {
            const std::string number = std::to_string(++moment) + '.';
            writeStep(section.isTimeline ? Bullet{number, bulletOf(step.outcome).ink} : bulletOf(step.outcome), step);
        }
    }
}

void ExplanationText::writeFixes(const std::vector<Fix>& fixes)
{
    std::size_t number = 0;
    for (const Fix& fix : fixes) {
        m_page.emptyLine();
        m_page.paragraph({concat("Fix ", std::to_string(++number), ": "), Ink::Strong}, {{fix.message.english()}});
        if (fix.diff.empty())
            m_page.code(fix.code);
        m_page.diff(fix.diff);
    }
}

void ExplanationText::writeNotes(const std::vector<Step>& notes)
{
    if (!notes.empty())
        m_page.heading("Notes");
    writeSteps(notes);
}

} // namespace propscope::report
