#include "core/output/explain/ExplanationText.h"

namespace propscope::report {

void showDetails(Page& page, const std::vector<Detail>& details)
{
    for (const Detail& detail : details)
        page.paragraph({concat(detail.title.english(), ": "), Ink::Muted}, {{joined(detail.values, ", ")}});
}

void ExplanationText::write(const Explanation& explanation)
{
    m_page.item(bulletOf(explanation.verdict), {{explanation.headline.english(), Ink::Strong}});
    const Page::Indent indent(m_page);
    showDetails(m_page, explanation.details);
    writeSteps(explanation.steps);
    for (std::size_t index = 0; index < explanation.fixes.size(); ++index)
        writeFix(explanation.fixes[index], index + 1);
    for (const Section& section : explanation.sections)
        writeSection(section);
    if (!explanation.notes.empty())
        m_page.heading("Notes");
    writeSteps(explanation.notes);
}

void ExplanationText::writeSteps(const std::vector<Step>& steps)
{
    for (const Step& step : steps)
        writeStep(step);
}

void ExplanationText::writeStep(const Step& step, Text scope)
{
    writeStep(bulletOf(step.outcome), step, scope);
}

void ExplanationText::writeFix(const Fix& fix, std::size_t number)
{
    m_page.emptyLine();
    m_page.paragraph({concat("Fix ", std::to_string(number), ": "), Ink::Strong}, {{fix.message.english()}});
    if (fix.diff.empty())
        m_page.code(fix.code);
    m_page.diff(fix.diff);
}

void ExplanationText::writeStep(Bullet bullet, const Step& step, Text scope)
{
    // A macro usually stands on the line above its declaration.
    const std::uint32_t line = step.location.line.number;
    const bool atHome =
        step.location.file == m_home.file && (line == m_home.line.number || line + 1 == m_home.line.number);
    std::vector<std::string> asides;
    if (step.location.file && !atHome)
        asides.push_back(step.location.toString());
    if (step.evidence != Evidence::Source)
        asides.emplace_back(evidenceTitle(step.evidence).english());
    m_page.item(bullet, {{std::string(scope), Ink::Strong},
                         {step.message.english()},
                         {asides.empty() ? "" : concat("[", joined(asides, ", "), "]"), Ink::Muted}});
    m_page.code(step.code);
}

void ExplanationText::writeSection(const Section& section)
{
    m_page.emptyLine();
    m_page.line({{section.title.english(), Ink::Strong},
                 {section.verdict ? concat("  ", verdictId(*section.verdict)) : "",
                  bulletOf(section.verdict.value_or(Verdict::Unknown)).ink}});
    std::size_t moment = 0;
    for (const Step& step : section.steps) {
        const std::string number = std::to_string(++moment) + '.';
        writeStep(section.isTimeline ? Bullet{number, bulletOf(step.outcome).ink} : bulletOf(step.outcome), step, {});
    }
}

} // namespace propscope::report
