#include "ui/why/Pages.h"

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

void addReasons(Page& page, const Explanation& explanation, Fixes fixes)
{
    page.addSteps(explanation.steps);
    if (fixes == Fixes::Shown && !explanation.fixes.empty()) {
        page.addCaption(explanation.verdict == Verdict::Yes ? Page::tr("To change this") : Page::tr("Fixes"));
        for (const Fix& fix : explanation.fixes)
            page.addFix(fix);
    }
    for (const Section& section : explanation.sections)
        addSection(page, section);
    if (!explanation.notes.empty()) {
        page.addCaption(Page::tr("Notes"));
        page.addSteps(explanation.notes);
    }
}

QString whatIfRemark(const Overlay& overlay, const Subject& subject, Question question, Verdict supposed)
{
    if (overlay.edits().empty())
        return {};
    return judge(Overlay(overlay.project()), subject, question) == supposed
               ? Page::tr("The what-if does not change this.")
               : Page::tr("Only because of the what-if.");
}

void addExplanation(Page& page, const Overlay& overlay, const Subject& subject, Question question,
                    const Explanation& explanation, Fixes fixes)
{
    StepRow& banner = page.addBanner(markOf(explanation.verdict), explanation.headline.translated(),
                                     whatIfRemark(overlay, subject, question, explanation.verdict));
    // A green banner must not hide a "no" further down, such as a button whose event never fires.
    for (const Section& section : explanation.sections) {
        if (explanation.verdict == Verdict::Yes && section.verdict.value_or(Verdict::Yes) != Verdict::Yes) {
            banner.append(u'\n' + section.title.translated(), TextStyle::Body);
            appendVerdict(banner, *section.verdict, TextStyle::Strong);
        }
    }
    addReasons(page, explanation, fixes);
}

} // namespace

void addAnswer(Page& page, const Overlay& overlay, const Subject& subject, Question question, Fixes fixes)
{
    addExplanation(page, overlay, subject, question, explain(overlay, subject, question), fixes);
}

void addSurvival(Page& page, const Overlay& overlay, const Subject& subject, Question chosen,
                 const std::function<void(Question)>& choose, Fixes fixes)
{
    const Verdicts actual = judge(Overlay(overlay.project()), subject);
    const Questions partly = partlyAnswered(overlay, subject, judge(overlay, subject));
    std::vector<JourneyBranch> branches;
    Explanation chosenExplanation;
    for (const QuestionInfo& info : groupOf(chosen).questions) {
        Explanation explanation = explain(overlay, subject, info.question);
        branches.push_back({.operation = info.question,
                            .verdict = explanation.verdict,
                            .journey = explanation.journey.value_or(Journey()),
                            .partly = partly.has(info.question),
                            .differs = explanation.verdict != actual[info.question]});
        if (info.question == chosen)
            chosenExplanation = std::move(explanation);
    }
    auto* picture = new JourneyPicture(std::move(branches), chosen);
    QObject::connect(picture, &JourneyPicture::operationChosen, &page, choose);
    page.add(picture);
    page.addGap(10);
    addExplanation(page, overlay, subject, chosen, chosenExplanation, fixes);
}

} // namespace propscope::ui
