#include "ui/why/AnswerList.h"

#include "core/base/QtText.h"
#include "core/rules/Rules.h"
#include "core/search/States.h"
#include "ui/why/Pages.h"
#include "ui/widgets/parts/Chip.h"
#include "ui/widgets/parts/Page.h"

#include <algorithm>

namespace propscope::ui {
namespace {

/// A longer list in a closed row is given as a number.
constexpr qsizetype kMostQuestionsNamed = 3;

Tone washOf(Mark mark)
{
    return mark == Mark::Info ? Tone::Accent : toneOf(mark);
}

} // namespace

AnswerList::AnswerList(Page& page, const Overlay& overlay, const Subject& subject, const OpenAnswer& open,
                       Opener opener)
    : m_page(&page), m_overlay(&overlay), m_subject(&subject), m_open(open), m_opener(std::move(opener)),
      m_flags(overlay.flags(subject.leaf())), m_verdicts(judge(overlay, subject)),
      m_actual(overlay.edits().empty() ? m_verdicts : judge(Overlay(overlay.project()), subject)),
      m_partly(partlyAnswered(overlay, subject, m_verdicts))
{
    for (const QuestionGroup& group : questionGroups())
        addGroup(group);
    addFlagsEntry();
    addMirrorsEntry();
}

Mark AnswerList::markFor(Question question) const
{
    return m_partly.has(question) ? Mark::Partly : markOf(m_verdicts[question], question, m_flags);
}

Mark AnswerList::markFor(const QuestionGroup& group) const
{
    return markFor(mostTelling(group));
}

Question AnswerList::mostTelling(const QuestionGroup& group) const
{
    for (const Mark mark : {Mark::No, Mark::Unknown, Mark::Partly, Mark::Yes}) {
        for (const QuestionInfo& info : group.questions) {
            if (markFor(info.question) == mark && !isLeftToHolder(*m_subject->object, info.question))
                return info.question;
        }
    }
    return group.questions.front().question;
}

QString AnswerList::shortAnswerTo(const QuestionInfo& info) const
{
    switch (markFor(info.question)) {
    case Mark::Yes: return info.yes.translated();
    case Mark::Partly: return tr("%1: some members").arg(info.title.translated());
    case Mark::Unknown: return tr("%1: unknown").arg(info.title.translated());
    default: return info.no.translated();
    }
}

QString AnswerList::summaryOf(const QuestionGroup& group) const
{
    const Mark mark = markFor(group);
    QStringList yes;
    QStringList no;
    QStringList alarming;
    for (const QuestionInfo& info : group.questions) {
        if (m_verdicts[info.question] != Verdict::Unknown)
            (m_verdicts[info.question] == Verdict::Yes ? yes : no) << info.label.translated();
        if (markFor(info.question) == Mark::No)
            alarming << info.label.translated();
    }
    if (!alarming.isEmpty() && alarming.size() <= kMostQuestionsNamed)
        return tr("no for %1").arg(alarming.join(tr(", ")));
    const qsizetype unknown = std::ssize(group.questions) - yes.size() - no.size();
    if (unknown == std::ssize(group.questions))
        return tr("unknown");
    if (unknown > 0)
        return tr("%1 yes, %2 no, %3 unknown").arg(yes.size()).arg(no.size()).arg(unknown);
    if (mark == Mark::Partly)
        return tr("some members are lost");
    if (yes.isEmpty() || no.isEmpty())
        return no.isEmpty() ? tr("all") : tr("none");
    if (yes.size() <= no.size() && yes.size() <= kMostQuestionsNamed)
        return tr("only %1").arg(yes.join(tr(", ")));
    if (no.size() <= kMostQuestionsNamed)
        return tr("all but %1").arg(no.join(tr(", ")));
    return tr("%1 of %2").arg(yes.size()).arg(group.questions.size());
}

std::function<void()> AnswerList::opening(const OpenAnswer& wanted) const
{
    return [opener = m_opener, wanted] { opener(wanted); };
}

StepRow& AnswerList::addEntry(const QString& name, Mark mark, bool isOpen, OpenAnswer whenOpen)
{
    whenOpen.kind = isOpen ? OpenAnswer::Kind::Nothing : whenOpen.kind;
    whenOpen.showsEvidence = m_open.showsEvidence;
    m_page->addDivider();
    StepRow& row = m_page->addRow(mark, {});
    row.setObjectName("answer-" + name);
    row.setOpen(isOpen);
    row.setAction(opening(whenOpen));
    if (isOpen) {
        row.setWash(washOf(mark));
        m_openRow = &row;
    }
    return row;
}

Page& AnswerList::addBody()
{
    Page& body = m_page->addInset();
    m_openBody = &body;
    return body;
}

void AnswerList::addGroup(const QuestionGroup& group)
{
    const bool isOpen = m_open.kind == OpenAnswer::Kind::Question && &groupOf(m_open.question) == &group;
    const bool standsAlone = group.questions.size() == 1;
    const QString name = toQString(group.key.empty() ? group.questions.front().id : group.key);
    StepRow& row = addEntry(name, markFor(group), isOpen, {.question = mostTelling(group)});
    if (!standsAlone) {
        row.append(group.title.translated(), TextStyle::Body);
        row.append("   " + summaryOf(group), TextStyle::Quiet);
    } else if (!isOpen) {
        row.append(shortAnswerTo(group.questions.front()), TextStyle::Body);
    }
    if (!isOpen) {
        const auto differs = [this](Question question) { return m_verdicts[question] != m_actual[question]; };
        if (std::ranges::any_of(group.questions, differs, &QuestionInfo::question))
            row.append("  " + tr("changed"), TextStyle::Link);
        return;
    }

    const Question question = m_open.question;
    const Explanation explanation = explain(*m_overlay, *m_subject, question);
    const Mark mark = markOf(explanation.verdict, question, m_flags);
    Page& body = addBody();
    if (!standsAlone)
        addQuestionChips(body, group);
    StepRow& headline = standsAlone ? row : body.addRow(mark, {});
    headline.append(explanation.headline.translated(), TextStyle::Strong);
    headline.setAccessibleName(tr("%1: %2").arg(markTitle(mark), headline.text()));
    if (!m_overlay->edits().empty()) {
        const bool same = explanation.verdict == m_actual[question];
        headline.append(u'\n' + (same ? tr("The what-if does not change this.") : tr("Only because of the what-if.")),
                        TextStyle::Quiet);
    }
    addAnswer(body, explanation, mark);
}

void AnswerList::addQuestionChips(Page& body, const QuestionGroup& group) const
{
    auto* chips = new ChipFlow;
    for (const QuestionInfo& info : group.questions) {
        auto* chip = new Chip(info.label.translated());
        chip->setObjectName("question-" + toQString(info.id));
        chip->setMark(markFor(info.question));
        chip->setCheckable(true);
        chip->setChecked(info.question == m_open.question);
        chip->setDiffering(m_verdicts[info.question] != m_actual[info.question]);
        chip->setToolTip(plainToolTip(info.description.translated()));
        QObject::connect(chip, &Chip::clicked, chip,
                         opening({.question = info.question, .showsEvidence = m_open.showsEvidence}));
        chips->add(chip);
    }
    body.add(chips);
    body.addGap(4);
}

void AnswerList::addAnswer(Page& body, const Explanation& explanation, Mark mark) const
{
    // Animating is what most people come for, so its fix is never put away.
    const bool isOrdinary = mark == Mark::OrdinaryNo && m_open.question != Question::Sequencer;
    const std::span<const Fix> fixes = explanation.fixes;
    const std::size_t inView = mark == Mark::Yes || isOrdinary ? 0 : std::min<std::size_t>(1, fixes.size());

    addDecidingSteps(body, explanation, mark == Mark::OrdinaryNo && inView == 0 ? Mark::OrdinaryNo : Mark::No);
    if (!isOrdinary || m_open.showsEvidence)
        addDetails(body, explanation);
    if (m_partly.has(m_open.question))
        body.addRow(Mark::Partly, tr("Some of its members answer differently. Unfold its row to see which."));
    if (inView > 0) {
        body.addGap(4);
        body.addFix(fixes.front());
    }
    if (!isOrdinary)
        addCaveats(body, explanation);

    if (fixes.size() > inView) {
        OpenAnswer toggled = m_open;
        toggled.showsAllFixes = !m_open.showsAllFixes;
        const QString title = inView > 0 ? tr("Other ways (%1)").arg(fixes.size() - inView) : tr("How to change this");
        body.addFold("moreFixes", title, m_open.showsAllFixes, opening(toggled));
        for (const Fix& fix : fixes.subspan(m_open.showsAllFixes ? inView : fixes.size()))
            body.addFix(fix);
    }

    OpenAnswer toggled = m_open;
    toggled.showsEvidence = !m_open.showsEvidence;
    body.addFold("evidence", tr("Evidence"), m_open.showsEvidence, opening(toggled));
    if (!m_open.showsEvidence)
        return;
    addEvidence(body, explanation);
    if (explanation.journey) {
        body.addGap(10);
        addJourneys(body, *m_overlay, *m_subject, m_open.question,
                    [opener = m_opener](Question chosen) { opener({.question = chosen, .showsEvidence = true}); });
    }
}

void AnswerList::addFlagsEntry()
{
    const bool isOpen = m_open.kind == OpenAnswer::Kind::Flags;
    StepRow& row = addEntry("flags", Mark::Info, isOpen, {.kind = OpenAnswer::Kind::Flags});
    row.append(tr("Flags"), TextStyle::Body);
    row.append("   " + (m_flags.empty() ? tr("none") : tr("%1 set").arg(flagsIn(m_flags).size())), TextStyle::Quiet);
    if (isOpen)
        addFlags(addBody(), *m_overlay, m_subject->leaf(), m_open.flag);
}

void AnswerList::addMirrorsEntry()
{
    const Selection selection{.type = m_subject->object, .property = *m_subject};
    if (!hasMirrors(selection))
        return;
    const bool isOpen = m_open.kind == OpenAnswer::Kind::Mirrors;
    StepRow& row = addEntry("mirrors", Mark::Info, isOpen, {.kind = OpenAnswer::Kind::Mirrors});
    row.append(tr("Mirrors"), TextStyle::Body);
    row.append("   " + tr("in generated code"), TextStyle::Quiet);
    if (isOpen)
        addMirrors(addBody(), m_overlay->project(), selection);
}

} // namespace propscope::ui
