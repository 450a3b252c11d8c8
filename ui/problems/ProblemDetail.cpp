#include "ui/problems/ProblemDetail.h"

#include "core/base/QtText.h"
#include "core/workspace/editing/Triage.h"
#include "ui/widgets/fixes/FixApplier.h"
#include "ui/widgets/parts/Chip.h"
#include "ui/widgets/parts/Page.h"

#include <QBoxLayout>

namespace propscope::ui {

ProblemDetail::ProblemDetail()
    : m_view(new PageView), m_buttons(new QWidget),
      m_applyAll(addButton("applyAll", {}, tr("Previews the fixes of all such findings that the list shows."),
                           &ProblemDetail::applyAll)),
      m_suppress(addButton("suppress", tr("Suppress here"),
                           tr("Writes a comment at this line that silences the finding."), &ProblemDetail::suppress)),
      m_turnOff(addButton("turnOff", tr("Turn off"), tr("Turns this check off for the project, in .propscope.json."),
                          &ProblemDetail::turnOff)),
      m_addToBaseline(addButton("addToBaseline", tr("Add to baseline"),
                                tr("Accepts it for now, in propscope-baseline.json. New findings still show."),
                                &ProblemDetail::addToBaseline))
{
    setObjectName("problemDetail");
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    m_view->setAccessibleName(tr("The chosen problem"));
    connect(m_view, &PageView::locationRequested, this, &ProblemDetail::locationRequested);

    auto* row = new QHBoxLayout(m_buttons);
    row->setContentsMargins(12, 4, 12, 0);
    row->setSpacing(4);
    for (Chip* button : {m_applyAll, m_suppress, m_addToBaseline, m_turnOff})
        row->addWidget(button);
    row->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_buttons);
    layout->addWidget(m_view, 1);
}

Chip* ProblemDetail::addButton(const char* name, const QString& title, const QString& toolTip,
                               void (ProblemDetail::*action)(FixApplier&) const)
{
    auto* button = new Chip(title);
    button->setObjectName(name);
    button->setToolTip(toolTip);
    connect(button, &Chip::clicked, this, [this, action] {
        if (FixApplier* applier = FixApplier::of(*this))
            (this->*action)(*applier);
    });
    return button;
}

void ProblemDetail::showRemark(const QString& remark)
{
    choose({}, {}, false);
    m_view->showPage([&remark](Page& page) { page.addRow({}, remark, TextStyle::Quiet); }, Scroll::ToTop);
}

void ProblemDetail::showProblem(const ProblemGroups& shown, const Problem& problem, Scroll scroll)
{
    choose(shown, {&problem}, false);
    const auto fill = [&problem](Page& page) {
        StepRow& row = page.addRow(markOf(problem.severity), problem.message.translated());
        row.append("  " + toQString(problem.id), TextStyle::Aside);
        page.linkToSource(row, problem.location);
        if (problem.fix) {
            page.addGap(4);
            page.addFix(*problem.fix);
        }
        page.addList(problem.related.size(), [&problem](Page& list, std::size_t index) {
            const RelatedPlace& related = problem.related[index];
            list.linkToSource(list.addRow(Mark::Info, related.message.translated()), related.location);
        });
    };
    m_view->showPage(fill, scroll);
}

void ProblemDetail::showGroup(const ProblemGroups& shown, const ProblemGroup& group)
{
    choose(shown, group.problems, true);
    const auto fill = [&](Page& page) {
        page.addRow(markOf(group.worst), group.title, TextStyle::Strong);
        page.addRow({}, tr("Findings: %L1. With a fix: %L2.").arg(group.problems.size()).arg(m_fixable.size()),
                    TextStyle::Quiet);
    };
    m_view->showPage(fill, Scroll::ToTop);
}

void ProblemDetail::choose(const ProblemGroups& shown, std::vector<const Problem*> chosen, bool isGroup)
{
    m_list = shown.list;
    m_chosen = std::move(chosen);
    m_fixable.clear();
    m_buttons->setVisible(!m_chosen.empty());
    if (m_chosen.empty())
        return;
    const Problem& first = *m_chosen.front();
    const auto isFixable = [&](const Problem* problem) {
        return problem->fix && problem->fix->canBeApplied() && (isGroup || problem->id == first.id);
    };
    if (isGroup)
        std::ranges::copy_if(m_chosen, std::back_inserter(m_fixable), isFixable);
    for (const ProblemGroup& group : isGroup ? std::span<const ProblemGroup>() : shown.groups)
        std::ranges::copy_if(group.problems, std::back_inserter(m_fixable), isFixable);

    m_applyAll->setText(tr("Apply all %L1…").arg(m_fixable.size()));
    m_applyAll->setVisible(m_fixable.size() > (isGroup ? 0U : 1U));
    m_suppress->setVisible(!isGroup && canBeSuppressed(first));
    m_turnOff->setVisible(
        std::ranges::all_of(m_chosen, [&first](const Problem* other) { return other->id == first.id; }));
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
