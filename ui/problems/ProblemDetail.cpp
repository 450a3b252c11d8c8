#include "ui/problems/ProblemDetail.h"

#include "core/base/QtText.h"
#include "core/workspace/editing/Triage.h"
#include "ui/widgets/fixes/FixApplier.h"
#include "ui/widgets/parts/Chip.h"

namespace propscope::ui {
namespace {

constexpr int kDetailGap = 8;

bool hasFixToApply(const Problem* problem)
{
    return problem->fix && problem->fix->canBeApplied();
}

} // namespace

ProblemDetail::ProblemDetail()
{
    setObjectName("problemDetail");
    setAccessibleName(tr("The chosen problem"));
}

void ProblemDetail::showProblem(const ProblemGroups& shown, const Problem& problem, Scroll scroll)
{
    m_list = shown.list;
    m_chosen = {&problem};
    m_fixable.clear();
    for (const ProblemGroup& group : shown.groups) {
        std::ranges::copy_if(group.problems, std::back_inserter(m_fixable), [&problem](const Problem* other) {
            return other->id == problem.id && hasFixToApply(other);
        });
    }
    const auto fill = [&](Page& page) {
        page.addRow(markOf(problem.severity), titleOfCheck(problem.id), TextStyle::Strong)
            .append(u'\n' + toQString(problem.id), TextStyle::Aside);
        page.linkToSource(page.addRow({}, problem.message.translated()), problem.location);
        if (problem.fix) {
            page.addGap(kDetailGap);
            page.addFix(*problem.fix);
        }
        addButtons(page, false);
        if (!problem.related.empty())
            page.addCaption(tr("Other places"));
        page.addList(problem.related.size(), [&problem](Page& list, std::size_t index) {
            const RelatedPlace& related = problem.related[index];
            list.linkToSource(list.addRow(Mark::Info, related.message.translated()), related.location);
        });
    };
    showPage(fill, scroll);
}

void ProblemDetail::showGroup(const ProblemGroups& shown, const ProblemGroup& group)
{
    m_list = shown.list;
    m_chosen = group.problems;
    m_fixable.clear();
    std::ranges::copy_if(m_chosen, std::back_inserter(m_fixable), hasFixToApply);
    const auto fill = [&](Page& page) {
        page.addRow(markOf(group.worst), group.title, TextStyle::Strong);
        page.addRow({}, tr("Findings: %L1. With a fix: %L2.").arg(m_chosen.size()).arg(m_fixable.size()));
        addButtons(page, true);
    };
    showPage(fill, Scroll::ToTop);
}

void ProblemDetail::clear()
{
    showPage([](Page&) {}, Scroll::ToTop);
    m_chosen.clear();
    m_fixable.clear();
    m_list.reset();
}

void ProblemDetail::addButtons(Page& page, bool isGroup)
{
    const Problem& first = *m_chosen.front();
    auto* buttons = new ChipFlow;
    if (m_fixable.size() > (isGroup || !first.fix ? 0U : 1U))
        addButton(*buttons, "applyAll", tr("Apply to all %L1").arg(m_fixable.size()),
                  tr("Previews the fixes of all such findings that the list shows."), &ProblemDetail::applyAll);
    if (!isGroup && canBeSuppressed(first))
        addButton(*buttons, "suppress", tr("Suppress here"),
                  tr("Writes a comment at this line that silences the finding."), &ProblemDetail::suppress);
    addButton(*buttons, "addToBaseline", tr("Add to baseline"),
              tr("Accepts it for now, in propscope-baseline.json. New findings still show."),
              &ProblemDetail::addToBaseline);
    if (std::ranges::all_of(m_chosen, [&first](const Problem* other) { return other->id == first.id; }))
        addButton(*buttons, "turnOff", tr("Turn off"), tr("Turns this check off for the project, in .propscope.json."),
                  &ProblemDetail::turnOff);
    page.addGap(kDetailGap);
    page.add(buttons);
}

void ProblemDetail::addButton(ChipFlow& buttons, const char* name, const QString& title, const QString& toolTip,
                              Action action)
{
    auto* button = new Chip(title);
    button->setObjectName(name);
    button->setToolTip(toolTip);
    connect(button, &Chip::clicked, this, [this, action] {
        if (FixApplier* applier = FixApplier::of(*this); applier && !m_chosen.empty())
            (this->*action)(*applier);
    });
    buttons.add(button);
}

void ProblemDetail::applyAll(FixApplier& applier) const
{
    std::vector<Fix> fixes;
    fixes.reserve(m_fixable.size());
    for (const Problem* problem : m_fixable)
        fixes.push_back(*problem->fix);
    applier.applyAfterPreview(std::move(fixes));
}

void ProblemDetail::suppress(FixApplier& applier) const
{
    applier.apply(suppressionOf(*m_chosen.front()));
}

void ProblemDetail::turnOff(FixApplier& applier) const
{
    const std::string id = m_chosen.front()->id;
    applier.changeSettings(tr("%1 is turned off.").arg(toQString(id)),
                           [id](const Project& project) { return turningOff(project, id); });
}

void ProblemDetail::addToBaseline(FixApplier& applier) const
{
    ProblemList accepted{m_list->project};
    for (const Problem* problem : m_chosen)
        accepted.problems.push_back(*problem);
    applier.changeSettings(tr("Findings accepted: %L1.").arg(m_chosen.size()),
                           [accepted](const Project& project) { return addingToBaseline(project, accepted.problems); });
}

} // namespace propscope::ui
