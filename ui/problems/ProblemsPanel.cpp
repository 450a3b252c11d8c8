#include "ui/problems/ProblemsPanel.h"

#include "core/base/QtText.h"
#include "ui/problems/ProblemDetail.h"
#include "ui/problems/ProblemsModel.h"
#include "ui/widgets/editor/EditorSettingsDialog.h"
#include "ui/widgets/parts/Paragraph.h"
#include "ui/widgets/theme/Marks.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QToolButton>
#include <QTreeView>

namespace propscope::ui {
namespace {

/// Longer lists start with their groups closed, and are searched off the GUI thread.
constexpr std::size_t kShortProblemList = 1000;

/// How surely two problems are the same one before and after a reload, in which lines may have moved. Zero if not.
int likenessOf(const Problem& a, const Problem& b)
{
    const auto pathOf = [](const Problem& problem) {
        return problem.location.file ? Text(problem.location.file->path) : Text();
    };
    if (a.id != b.id || a.subject != b.subject || pathOf(a) != pathOf(b))
        return 0;
    return a.location.line == b.location.line ? 2 : 1;
}

/// Keeps the end of a subject or a location, where the member's name or the line is.
class MiddleEliding : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        if (index.column() != ProblemsModel::MessageColumn)
            option->textElideMode = Qt::ElideMiddle;
    }
};

} // namespace

ProblemsPanel::ProblemsPanel(QWidget* parent)
    : QWidget(parent), m_model(new ProblemsModel(this)), m_tree(new QTreeView), m_detail(new ProblemDetail),
      m_remark(new Paragraph({})), m_openInEditor(new QAction(tr("Open in editor"), this))
{
    m_detail->setParent(this);
    m_detail->hide();
    m_remark->setContentsMargins(10, 4, 10, 4);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(createFilterBar());
    layout->addWidget(m_remark);
    layout->addWidget(m_tree, 1);
    connect(m_detail, &ProblemDetail::locationRequested, this, [this](const Location& location) {
        if (m_model->groups().list == m_list)
            emit locationRequested(location);
    });
    setFocusProxy(m_tree);
    setUpTree();
    createActions();
    setProblems({}, {});
}

QWidget* ProblemsPanel::createFilterBar()
{
    auto* bar = new QWidget;
    auto* layout = new QHBoxLayout(bar);
    layout->setContentsMargins(4, 3, 4, 3);
    layout->setSpacing(4);
    m_search = new QLineEdit;
    m_search->setPlaceholderText(tr("Filter problems"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setClearButtonEnabled(true);
    connect(m_search, &QLineEdit::textChanged, this, &ProblemsPanel::regroup);
    layout->addWidget(m_search, 1);

    for (const auto& [severity, title] :
         {std::pair(Severity::Error, tr("Show errors")), std::pair(Severity::Warning, tr("Show warnings")),
          std::pair(Severity::Note, tr("Show notes"))}) {
        auto* button = new QToolButton;
        button->setObjectName(toQString(severityId(severity)));
        button->setIcon(markIcon(markOf(severity)));
        button->setToolTip(title);
        button->setAccessibleName(title);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setAutoRaise(true);
        button->setCheckable(true);
        button->setChecked(true);
        connect(button, &QToolButton::toggled, this, &ProblemsPanel::regroup);
        layout->addWidget(button);
        m_severities[std::to_underlying(severity)] = button;
    }

    m_grouping = new QComboBox;
    // In the order of ProblemGrouping.
    m_grouping->addItems({tr("By check"), tr("By file")});
    m_grouping->setAccessibleName(tr("Grouping"));
    connect(m_grouping, &QComboBox::currentIndexChanged, this, &ProblemsPanel::regroup);
    layout->addWidget(m_grouping);

    m_accepted = new Paragraph({}, TextStyle::Aside);
    m_accepted->setObjectName("accepted");
    m_accepted->setToolTip(tr("Findings that propscope-baseline.json accepts are not listed."));
    layout->addWidget(m_accepted, 0, Qt::AlignVCenter);

    auto* open = new QToolButton;
    open->setDefaultAction(m_openInEditor);
    open->setAutoRaise(true);
    layout->addWidget(open);
    return bar;
}

void ProblemsPanel::setUpTree()
{
    m_tree->setModel(m_model);
    m_tree->setItemDelegate(new MiddleEliding(this));
    m_tree->setAccessibleName(tr("Problems"));
    m_tree->setFrameShape(QFrame::NoFrame);
    m_tree->setUniformRowHeights(true);
    m_tree->setAllColumnsShowFocus(true);
    m_tree->setIndentation(14);
    m_tree->setHeaderHidden(true);
    QHeaderView* header = m_tree->header();
    header->setStretchLastSection(false);
    header->setSectionResizeMode(ProblemsModel::MessageColumn, QHeaderView::Stretch);

    connect(m_tree->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& row) {
        showCurrent();
        if (m_restoring || !row.isValid())
            return;
        requestSubject();
        emit detailWanted(true);
    });
    connect(m_tree, &QTreeView::activated, this, &ProblemsPanel::requestSource);
    connect(m_tree, &QTreeView::clicked, this, [this](const QModelIndex& index) {
        emit detailWanted(true);
        if (index.column() == ProblemsModel::LocationColumn)
            requestSource();
    });
    const auto remember = [this](const QModelIndex& group) {
        if (!m_restoring)
            m_expanded[std::string(m_model->groups().groups[group.row()].key)] = m_tree->isExpanded(group);
    };
    connect(m_tree, &QTreeView::expanded, this, remember);
    connect(m_tree, &QTreeView::collapsed, this, remember);
}

void ProblemsPanel::resizeEvent(QResizeEvent* /*event*/)
{
    m_tree->setColumnWidth(ProblemsModel::SubjectColumn, width() * 25 / 100);
    m_tree->setColumnWidth(ProblemsModel::LocationColumn, width() * 20 / 100);
}

void ProblemsPanel::createActions()
{
    m_tree->setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(m_tree->addAction(tr("Show source")), &QAction::triggered, this, &ProblemsPanel::requestSource);
    m_tree->addAction(m_openInEditor);
    connect(m_openInEditor, &QAction::triggered, this, [this] {
        const Location location = currentProblem()->location;
        openInExternalEditor(toQString(location.file->absolutePath), location.line, this);
    });
    QAction* copy = m_tree->addAction(tr("Copy"), QKeySequence::Copy);
    copy->setShortcutContext(Qt::WidgetShortcut);
    connect(copy, &QAction::triggered, this, [this] {
        if (const Problem* problem = currentProblem()) {
            const QString place = problem->location.file ? toQString(problem->location.toString()) + ": " : QString();
            QApplication::clipboard()->setText(place + problem->message.translated());
        }
    });
}

void ProblemsPanel::setProblems(ProjectPtr project, std::vector<Problem> problems, std::size_t accepted)
{
    m_accepted->setWords(tr("%L1 accepted").arg(accepted));
    m_accepted->setVisible(accepted > 0);
    for (const Severity severity : {Severity::Note, Severity::Warning, Severity::Error}) {
        const qlonglong count = std::ranges::count(problems, severity, &Problem::severity);
        m_severities[std::to_underlying(severity)]->setText(locale().toString(count));
    }
    m_list = std::make_shared<ProblemList>(ProblemList{std::move(project), std::move(problems)});
    regroup();
}

ProblemFilter ProblemsPanel::filter() const
{
    ProblemFilter chosen{m_search->text(), {}, static_cast<ProblemGrouping>(m_grouping->currentIndex())};
    for (std::size_t index = 0; index < m_severities.size(); ++index) {
        if (m_severities[index]->isChecked())
            chosen.severities |= static_cast<Severity>(index);
    }
    return chosen;
}

void ProblemsPanel::regroup()
{
    if (m_list->problems.size() <= kShortProblemList) {
        m_filtering.cancel();
        showGroups(groupProblems(m_list, filter()));
        return;
    }
    m_filtering.start([this, list = m_list, chosen = filter()](const Cancelled& cancelled) {
        return [this, groups = groupProblems(list, chosen, cancelled)]() mutable { showGroups(std::move(groups)); };
    });
}

void ProblemsPanel::showGroups(ProblemGroups groups)
{
    const QScopedValueRollback restoring(m_restoring, true);
    const std::shared_ptr<const ProblemList> oldList = m_model->groups().list;
    const Problem* before = currentProblem();
    const QModelIndex place = m_tree->currentIndex();
    const Text groupKey =
        before ? m_model->groups().groups[static_cast<std::size_t>(place.parent().row())].key : Text();
    const bool reloaded = oldList != groups.list;
    const int scrolled = m_tree->verticalScrollBar()->value();

    m_model->setGroups(std::move(groups));
    restoreExpansion();
    if (before)
        restoreCurrent(*before, groupKey, reloaded ? place.row() : -1);
    showCurrent();
    if (reloaded) {
        m_tree->doItemsLayout();
        m_tree->verticalScrollBar()->setValue(scrolled);
    }
}

void ProblemsPanel::restoreExpansion()
{
    const ProblemGroups& shown = m_model->groups();
    for (std::size_t row = 0; row < shown.groups.size(); ++row) {
        const auto choice = m_expanded.find(shown.groups[row].key);
        if (choice == m_expanded.end() ? shown.problemCount <= kShortProblemList : choice->second)
            m_tree->expand(m_model->index(static_cast<int>(row), 0));
    }
}

/// A problem that has been dealt with leaves its `row` to the next of its group.
void ProblemsPanel::restoreCurrent(const Problem& before, Text groupKey, int row)
{
    const std::vector<ProblemGroup>& groups = m_model->groups().groups;
    QModelIndex best;
    int bestLikeness = 0;
    for (std::size_t group = 0; group < groups.size(); ++group) {
        const QModelIndex parent = m_model->index(static_cast<int>(group), 0);
        if (bestLikeness == 0 && groups[group].key == groupKey)
            best = m_model->index(std::min(row, m_model->rowCount(parent) - 1), 0, parent);
        for (std::size_t index = 0; index < groups[group].problems.size(); ++index) {
            const int likeness = likenessOf(before, *groups[group].problems[index]);
            if (likeness <= bestLikeness)
                continue;
            bestLikeness = likeness;
            best = m_model->index(static_cast<int>(index), 0, parent);
        }
    }
    if (m_tree->isExpanded(best.parent()))
        m_tree->setCurrentIndex(best);
}

const Problem* ProblemsPanel::currentProblem() const
{
    return m_model->problemAt(m_tree->currentIndex());
}

void ProblemsPanel::showCurrent()
{
    const Problem* problem = currentProblem();
    m_openInEditor->setEnabled(problem && canOpenInEditor(problem->location.file));
    const ProblemGroups& shown = m_model->groups();
    if (problem)
        m_detail->showProblem(shown, *problem, m_restoring ? Scroll::Keep : Scroll::ToTop);
    else if (m_tree->currentIndex().isValid())
        m_detail->showGroup(shown, shown.groups[static_cast<std::size_t>(m_tree->currentIndex().row())]);
    else
        m_detail->clear();
    if (!m_tree->currentIndex().isValid())
        emit detailWanted(false);
    m_remark->setVisible(shown.groups.empty());
    m_remark->setWords(m_list->problems.empty() ? tr("No problems were found.") : tr("No problem matches the filter."));
}

void ProblemsPanel::requestSubject()
{
    if (const Problem* problem = currentProblem(); problem && !problem->subject.empty())
        emit subjectRequested(toQString(problem->subject));
}

void ProblemsPanel::requestSource()
{
    // While a new list is being grouped, the rows still point into a project that the window has let go of.
    const Problem* problem = m_model->groups().list == m_list ? currentProblem() : nullptr;
    if (problem && problem->location.file)
        emit locationRequested(problem->location);
}

} // namespace propscope::ui
