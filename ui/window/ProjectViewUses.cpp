#include "ui/matrix/MatrixView.h"
#include "ui/problems/ProblemsPanel.h"
#include "ui/targeting/TargetingPage.h"
#include "ui/uses/UsesPanel.h"
#include "ui/window/ProjectView.h"

#include <QTabWidget>

namespace propscope::ui {
namespace {

/// The column stays while the uses are indexed anew, so that the others do not move.
CellSource useCounts(const UseIndexPtr& index)
{
    const auto text = [index](const Subject& subject) {
        const std::size_t count = index ? index->of(subject).size() : 0;
        return !index ? QString() : count == 0 && !index->isComplete() ? QStringLiteral("?") : QString::number(count);
    };
    const auto toolTip = [index](const Subject& subject) {
        if (!index)
            return QString();
        std::array<int, kUseKindCount> counts{};
        for (const LinkedUse* use : index->of(subject))
            ++counts[std::to_underlying((*use)->kind)];
        QStringList lines{index->incompleteness().translated()};
        for (std::size_t kind = 0; kind < counts.size(); ++kind) {
            if (counts[kind] > 0)
                lines << ProjectView::tr("%1 (%L2)")
                             .arg(useKindTitle(static_cast<UseKind>(kind)).translated())
                             .arg(counts[kind]);
        }
        return lines.join(u'\n').trimmed();
    };
    return {text, toolTip, [index](const Property& property) { return index ? index->of(property).size() : 0; }};
}

} // namespace

void ProjectView::connectUses()
{
    connect(m_inspector, &Inspector::selectionShown, m_uses, &UsesPanel::showSelection);
    connect(m_uses, &UsesPanel::locationRequested, this, &ProjectView::followLink);
    connect(m_uses, &UsesPanel::subjectRequested, this, &ProjectView::selectNearest);
    connect(m_uses, &UsesPanel::indexRequested, this, &ProjectView::indexRequested);
    connect(m_uses, &UsesPanel::countChanged, this, [this](int count) {
        m_bottomTabs->setTabText(m_bottomTabs->indexOf(m_uses), count < 0 ? tr("Uses") : tr("Uses (%L1)").arg(count));
    });
    connect(&m_matrix->view(), &QAbstractItemView::clicked, this, [this](const QModelIndex& cell) {
        if (cell.column() == m_matrix->model().sectionOf({MatrixColumn::Kind::Uses}))
            m_bottomTabs->setCurrentWidget(m_uses);
    });
}

void ProjectView::setUses(const ProjectUsesPtr& uses)
{
    const UseIndexPtr index = uses ? uses->index : nullptr;
    // They are null only for a new snapshot, whose rows are about to be listed.
    if (uses)
        m_matrix->setCellSource(MatrixColumn::Kind::Uses, useCounts(index));
    else
        m_matrix->prepareCellSource(MatrixColumn::Kind::Uses, useCounts(nullptr));
    m_navigator->setUses(index);
    m_uses->setIndex(index);
    m_targeting->setUses(index);
    if (!uses || !uses->findings.empty() || uses->acceptedCount > 0)
        showProblems(uses.get());
}

void ProjectView::showProblems(const ProjectUses* uses)
{
    std::vector<Problem> problems = m_snapshot ? m_snapshot->problems() : std::vector<Problem>();
    if (uses)
        problems.insert(problems.end(), uses->findings.begin(), uses->findings.end());
    const std::size_t accepted = (m_snapshot ? m_snapshot->acceptedCount() : 0) + (uses ? uses->acceptedCount : 0);
    m_bottomTabs->setTabText(m_bottomTabs->indexOf(m_problems),
                             problems.empty() ? tr("Problems") : tr("Problems (%L1)").arg(problems.size()));
    m_problems->setProblems(m_snapshot ? m_snapshot->project() : nullptr, std::move(problems), accepted);
}

} // namespace propscope::ui
