#include "core/output/explain/ExplanationText.h"

namespace propscope::report {

void showDetails(TerminalText& out, const std::vector<Detail>& details)
{
    for (const Detail& detail : details)
        out.paragraph({concat(detail.title.english(), ": "), Style::Muted}, {{joined(detail.values, ", ")}});
}

void ExplanationText::write(const Explanation& explanation)
{
    m_out.item(bulletOf(explanation.verdict), {{explanation.headline.english(), Style::Strong}});
    const TerminalText::Indent indent(m_out);
    showDetails(m_out, explanation.details);
    writeSteps(explanation.steps);
    for (std::size_t index = 0; index < explanation.fixes.size(); ++index)
        writeFix(explanation.fixes[index], index + 1);
    for (const Section& section : explanation.sections)
        writeSection(section);
    if (!explanation.notes.empty())
        m_out.heading("Notes");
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
    m_out.emptyLine();
    m_out.paragraph({concat("Fix ", std::to_string(number), ": "), Style::Strong}, {{fix.message.english()}});
    if (fix.diff.empty())
        m_out.code(fix.code);
    m_out.diff(fix.diff);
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
    m_out.item(bullet, {{std::string(scope), Style::Strong},
                        {step.message.english()},
                        {asides.empty() ? "" : concat("[", joined(asides, ", "), "]"), Style::Muted}});
    m_out.code(step.code);
}

void ExplanationText::writeSection(const Section& section)
{
    m_out.emptyLine();
    m_out.line({{section.title.english(), Style::Strong},
                {section.verdict ? concat("  ", verdictId(*section.verdict)) : "",
                 bulletOf(section.verdict.value_or(Verdict::Unknown)).style}});
    std::size_t moment = 0;
    for (const Step& step : section.steps) {
        const std::string number = std::to_string(++moment) + '.';
        writeStep(section.isTimeline ? Bullet{number, bulletOf(step.outcome).style} : bulletOf(step.outcome), step, {});
    }
}

} // namespace propscope::report
