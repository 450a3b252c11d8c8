#include "ui/why/Pages.h"

#include "core/base/QtText.h"
#include "core/rules/Rules.h"
#include "ui/why/JourneyPicture.h"
#include "ui/widgets/parts/Page.h"

namespace propscope::ui {
namespace {

void appendVerdict(Paragraph& paragraph, Verdict verdict, TextStyle textStyle)
{
    const QString answer = verdict == Verdict::Yes  ? Page::tr("Yes")
                           : verdict == Verdict::No ? Page::tr("No")
                                                    : Page::tr("Unknown");
    paragraph.append("  " + answer, textStyle, toneOf(markOf(verdict)));
}

void addSection(Page& page, const Section& section)
{
    Paragraph& caption = page.addCaption(section.title.translated());
    if (section.verdict)
        appendVerdict(caption, *section.verdict, TextStyle::Caption);
    page.addList(section.steps.size(), [section](Page& list, std::size_t index) {
        StepRow& row = list.addStep(section.steps[index]);
        if (section.isTimeline)
            row.setMoment({.number = static_cast<int>(index) + 1, .isLast = index + 1 == section.steps.size()});
    });
}

bool isAgainst(const Section& section)
{
    return section.verdict.value_or(Verdict::Yes) != Verdict::Yes;
}

/// Such as the lines for an .ini file. It belongs to the answer, not to its evidence.
bool isToBeCopied(const Section& section)
{
    return !section.verdict && std::ranges::none_of(section.steps, [](const Step& step) { return step.code.empty(); });
}

bool settles(const Step& step, Verdict verdict)
{
    switch (step.outcome) {
    case Outcome::Passed: return verdict == Verdict::Yes;
    case Outcome::Failed: return verdict == Verdict::No;
    case Outcome::Undecided: return verdict == Verdict::Unknown;
    case Outcome::Info: return verdict == Verdict::Yes && step.evidence < Evidence::Inferred;
    case Outcome::Caution: break;
    }
    return false;
}

std::vector<const Step*> stepsThatSettle(const std::vector<Step>& steps, Verdict verdict)
{
    std::vector<const Step*> chosen;
    for (const Step& step : steps) {
        if (settles(step, verdict))
            chosen.push_back(&step);
    }
    if (chosen.empty() && !steps.empty() && steps.back().outcome != Outcome::Caution)
        chosen.push_back(&steps.back());
    return chosen;
}

/// An object that cannot be bound makes every other reason beside the point.
std::vector<const Step*> decidingSteps(const Explanation& explanation)
{
    const auto reach = std::ranges::find_if(explanation.sections, &Section::isPrecondition);
    if (reach != explanation.sections.end() && reach->verdict == Verdict::No)
        return stepsThatSettle(reach->steps, Verdict::No);
    return stepsThatSettle(explanation.steps, explanation.verdict);
}

} // namespace

void addDecidingSteps(Page& page, const Explanation& explanation, Mark failure)
{
    for (const Step* step : decidingSteps(explanation)) {
        StepRow& row = page.addBriefStep(*step);
        if (step->outcome == Outcome::Failed)
            row.setMark(failure);
    }
}

void addDetails(Page& page, const Explanation& explanation)
{
    for (const Detail& detail : explanation.details) {
        StepRow& row = page.addRow(Mark::Info, detail.title.translated() + "  ", TextStyle::Quiet);
        row.append(toQString(joined(detail.values, ", ")), TextStyle::Code);
        page.leadToSource(row, detail.location);
    }
}

void addCaveats(Page& page, const Explanation& explanation)
{
    const auto addCautions = [&page](const std::vector<Step>& steps) {
        for (const Step& step : steps) {
            if (step.outcome == Outcome::Caution)
                page.addBriefStep(step);
        }
    };
    addCautions(explanation.steps);
    for (const Section& section : explanation.sections) {
        if (explanation.verdict == Verdict::Yes && isAgainst(section)) {
            appendVerdict(page.addCaption(section.title.translated()), *section.verdict, TextStyle::Caption);
            for (const Step* step : stepsThatSettle(section.steps, *section.verdict))
                page.addBriefStep(*step);
        }
        if (isToBeCopied(section))
            addSection(page, section);
        else
            addCautions(section.steps);
    }
    addCautions(explanation.notes);
}

void addEvidence(Page& page, const Explanation& explanation)
{
    const auto reach = std::ranges::find_if(explanation.sections, &Section::isPrecondition);
    if (reach != explanation.sections.end()) {
        addSection(page, *reach);
        page.addCaption(Page::tr("The property"));
    }
    page.addSteps(explanation.steps);
    for (const Section& section : explanation.sections) {
        if (!section.isPrecondition && !isToBeCopied(section))
            addSection(page, section);
    }
    if (!explanation.notes.empty()) {
        page.addCaption(Page::tr("Notes"));
        page.addSteps(explanation.notes);
    }
}

void addJourneys(Page& page, const Overlay& overlay, const Subject& subject, Question chosen,
                 const std::function<void(Question)>& choose)
{
    const Verdicts actual = judge(Overlay(overlay.project()), subject);
    const Questions partly = partlyAnswered(overlay, subject, judge(overlay, subject));
    std::vector<JourneyBranch> branches;
    for (const QuestionInfo& info : groupOf(chosen).questions) {
        const Explanation explanation = explain(overlay, subject, info.question);
        branches.push_back({.operation = info.question,
                            .mark = partly.has(info.question)
                                        ? Mark::Partly
                                        : markOf(explanation.verdict, info.question, overlay.flags(subject.leaf())),
                            .journey = explanation.journey.value_or(Journey()),
                            .differs = explanation.verdict != actual[info.question]});
    }
    auto* picture = new JourneyPicture(std::move(branches), chosen);
    QObject::connect(picture, &JourneyPicture::operationChosen, &page, choose);
    page.add(picture);
}

} // namespace propscope::ui
