#include "ui/window/Navigator.h"

#include "core/base/QtText.h"
#include "core/workspace/Workspace.h"
#include "ui/matrix/FoundNames.h"
#include "ui/matrix/MatrixView.h"
#include "ui/tree/TypeTreePanel.h"

#include <QGuiApplication>
#include <QScopedValueRollback>

#include <algorithm>

namespace propscope::ui {
namespace {

/// Built-in rows are judged when first listed, and more than these would hold up the window.
constexpr std::size_t kMostRowsJudgedAtOnce = 1500;

/// How many of the scope's types can be listed without a wait.
std::size_t typesListedAtOnce(const Scope& scope, const Matches& matches)
{
    std::size_t rows = 0;
    for (std::size_t index = 0; index < scope.types.size(); ++index) {
        if (rows > kMostRowsJudgedAtOnce)
            return index;
        if (const Type& type = *scope.types[index]; type.isBuiltIn() && matches.countIn(type) > 0)
            rows += type.properties.size();
    }
    return scope.types.size();
}

} // namespace

Navigator::Navigator(TypeTreePanel& tree, MatrixPanel& matrix, Inspector& inspector, QObject* parent)
    : QObject(parent), m_tree(&tree), m_matrix(&matrix), m_inspector(&inspector)
{
    m_builtInDelay.setSingleShot(true);
    m_builtInDelay.setInterval(kFirstPaint);
    connect(&m_builtInDelay, &QTimer::timeout, this, &Navigator::searchBuiltInTypes);
    connect(m_tree, &TypeTreePanel::scopeChanged, this, &Navigator::followTree);
    connect(m_matrix, &MatrixPanel::wholeProjectRequested, m_tree, &TypeTreePanel::selectProject);
    connect(m_matrix, &MatrixPanel::clearSearchRequested, this, [this] { emit searchRequested({}); });
    connect(&m_matrix->view(), &MatrixView::cellChosen, this, &Navigator::followCell);
    connect(&m_matrix->foundNames(), &FoundNames::subjectRequested, this,
            qOverload<const QString&>(&Navigator::select));
    // Queued, since the view is still at work on the row that the new scope replaces.
    connect(&m_matrix->view(), &MatrixView::typeRequested, this, [this](const Type& type) {
        const auto go = [this, bookmark = Bookmark::of({.type = &type})] {
            if (project())
                select(bookmark.findIn(*project()));
        };
        QMetaObject::invokeMethod(this, go, Qt::QueuedConnection);
    });
}

void Navigator::forget()
{
    m_builtInDelay.stop();
    m_builtInSearch.cancel();
    m_builtInJudging.cancel();
    m_matches.reset();
    m_tree->setMatches(nullptr);
    m_matrix->setSource(nullptr, {}, MatrixPanel::Change::NewScope);
    m_inspector->forget();
    m_history = {};
    emit historyChanged();
}

void Navigator::setSnapshot(const SnapshotPtr& snapshot)
{
    filter(snapshot, MatrixPanel::Change::Reloaded);
    m_inspector->setProject(snapshot ? snapshot->project() : nullptr);
}

const Project* Navigator::project() const
{
    return m_matches ? m_matches->snapshot().project().get() : nullptr;
}

void Navigator::setQuery(const Query& query)
{
    m_filter.query = query.withUses(m_uses);
    if (!m_matches)
        return;
    filter(m_matches->sharedSnapshot(), MatrixPanel::Change::NewSearch);
    record(Step::None);
}

void Navigator::setUses(std::shared_ptr<const UseIndex> uses)
{
    m_uses = std::move(uses);
    m_filter.query = m_filter.query.withUses(m_uses);
    if (m_uses && m_matches && m_filter.query.readsUses())
        filter(m_matches->sharedSnapshot(), MatrixPanel::Change::NewSearch);
}

void Navigator::setShowsPlainMembers(bool shown)
{
    m_filter.showsPlainMembers = shown;
    if (m_matches)
        filter(m_matches->sharedSnapshot(), MatrixPanel::Change::Reloaded);
}

void Navigator::filter(const SnapshotPtr& snapshot, MatrixPanel::Change change)
{
    m_matches = snapshot
                    ? std::make_shared<const Matches>(snapshot, m_filter, m_matches.get(), Matches::BuiltIn::AsEarlier)
                    : nullptr;
    m_tree->setMatches(m_matches);
    listScope(change);
    m_matrix->foundNames().showMatches(m_matches.get());
    m_inspector->setRowListed(!m_matrix->view().hasLostItsRow());
    m_builtInSearch.cancel();
    m_builtInDelay.stop();
    if (m_matches && (m_filter.isSearch() || m_matches->builtInTypes() == BuiltInTypes::LeftOut))
        m_builtInDelay.start();
}

void Navigator::searchBuiltInTypes()
{
    m_builtInSearch.start([this, partial = m_matches, grouping = m_tree->grouping()](const Cancelled& cancelled) {
        auto whole = std::make_shared<Matches>(*partial);
        whole->searchBuiltInTypes(cancelled);
        whole->outline(grouping);
        return [this, whole] {
            m_matches = whole;
            m_tree->setMatches(m_matches);
            m_matrix->foundNames().showMatches(m_matches.get());
            if (const Scope scope = m_tree->scope();
                !scope.isOneType && std::ranges::any_of(scope.types, &Type::isBuiltIn))
                listScope(MatrixPanel::Change::Reloaded);
        };
    });
}

void Navigator::judgeBuiltInTypes()
{
    m_builtInJudging.start([this, snapshot = m_matches->sharedSnapshot()](const Cancelled& cancelled) {
        for (const Type* type : snapshot->project()->builtInTypes()) {
            if (!cancelled())
                snapshot->rowsOf(*type);
        }
        return [this, snapshot] {
            m_whollyJudged = snapshot;
            if (!m_tree->scope().isOneType)
                listScope(MatrixPanel::Change::Reloaded);
        };
    });
}

bool Navigator::selectFoundName()
{
    const FoundNames& found = m_matrix->foundNames();
    const bool isWanted = !found.best().isEmpty() && (found.isExact() || m_matrix->model().rowCount() == 0);
    if (isWanted)
        select(found.best());
    return isWanted;
}

void Navigator::listScope(MatrixPanel::Change change)
{
    Scope scope = m_tree->scope();
    if (m_matches && m_whollyJudged.lock() != m_matches->sharedSnapshot()) {
        if (const std::size_t ready = typesListedAtOnce(scope, *m_matches); ready < scope.types.size()) {
            scope.types.resize(ready);
            judgeBuiltInTypes();
        }
    }
    m_matrix->setSource(m_matches, scope, change);
    if (m_matches && m_filter.isSearch() && m_matrix->model().rowCount() == 0 && m_matches->countInProject() > 0)
        m_matrix->setSource(m_matches, m_tree->projectScope(), change, scope.title);
}

void Navigator::select(const QString& subject)
{
    if (!project())
        return;
    const std::expected<Selection, Message> selection = findSubject(*project(), subject.toStdString());
    if (const Message complaint = selection ? selection->warning : selection.error(); !complaint.empty())
        emit complained(complaint.translated());
    if (selection)
        select(*selection);
}

void Navigator::select(const Selection& selection)
{
    if (!selection.type)
        return;
    if (selection.type->isBuiltIn() && m_matches->builtInTypes() == BuiltInTypes::LeftOut) {
        m_builtInSearch.cancel();
        m_matches = std::make_shared<const Matches>(m_matches->sharedSnapshot(), m_filter);
        m_tree->setMatches(m_matches);
    }
    {
        const QScopedValueRollback moving(m_moving, true);
        m_tree->selectType(*selection.type);
        m_matrix->setSource(m_matches, m_tree->scope(), MatrixPanel::Change::NewScope);
        if (selection.property) {
            reveal(*selection.property);
        } else {
            m_inspector->show(selection);
            emit searchRequested({});
        }
    }
    record(Step::Added);
}

void Navigator::reveal(const Subject& subject)
{
    if (!std::ranges::all_of(subject.path, &Property::reflected))
        emit plainMembersRequested();
    if (m_matrix->reveal(subject))
        return;
    emit searchRequested({});
    m_matrix->reveal(subject);
}

void Navigator::followTree()
{
    m_inspector->show({.type = m_tree->scope().about});
    listScope(MatrixPanel::Change::NewScope);
    record(Step::Added);
}

void Navigator::followCell(const PropertyRow& row, const MatrixColumn& column)
{
    m_inspector->showCell(row, column);
    // Walking down the rows with the arrow keys would bury the places worth going back to.
    record(QGuiApplication::mouseButtons() == Qt::NoButton ? Step::None : Step::Added);
}

void Navigator::goBack()
{
    if (m_history.canGoBack())
        returnTo(m_history.goBack());
}

void Navigator::goForward()
{
    if (m_history.canGoForward())
        returnTo(m_history.goForward());
}

void Navigator::returnTo(const Place& place)
{
    const QScopedValueRollback moving(m_moving, true);
    emit searchRequested(place.search);
    m_tree->selectKey(place.scope);
    listScope(MatrixPanel::Change::NewScope);
    const Selection selection = place.selected.findIn(*project());
    if (!selection.property)
        m_inspector->show(selection);
    else if (!m_matrix->reveal(*selection.property))
        m_inspector->show({});
    emit historyChanged();
}

void Navigator::record(Step step)
{
    if (m_moving)
        return;
    const Place place{m_tree->selectedKey(), m_inspector->selected(), toQString(m_filter.query.text())};
    if (step == Step::Added)
        m_history.visit(place);
    else
        m_history.amend(place);
    emit historyChanged();
}

} // namespace propscope::ui
