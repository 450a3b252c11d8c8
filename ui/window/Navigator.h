#pragma once

#include "core/base/jobs/BackgroundJob.h"
#include "ui/matrix/MatrixPanel.h"
#include "ui/window/History.h"

#include <QTimer>

namespace propscope::ui {

class TypeTreePanel;

/// Ties the tree, the matrix and the inspector to one search and one selection, and remembers where they have been.
class Navigator : public QObject {
    Q_OBJECT

public:
    Navigator(TypeTreePanel& tree, MatrixPanel& matrix, Inspector& inspector, QObject* parent);

    /// Drops the project, the selection and the history.
    void forget();
    /// Keeps the user's place.
    void setSnapshot(const SnapshotPtr& snapshot);
    /// Null while none is open.
    const Project* project() const;
    void setQuery(const Query& query);
    /// For the search terms that need them. Those of the snapshot, or null.
    void setUses(std::shared_ptr<const UseIndex> uses);
    void setShowsPlainMembers(bool shown);

    /// Takes a SUBJECT, such as "ALamp::Flicker.Rate".
    void select(const QString& subject);
    void select(const Selection& selection);
    /// Goes to the type or function that the search names, if it is the whole name or nothing else matches.
    bool selectFoundName();
    void goBack();
    void goForward();
    const History& history() const { return m_history; }

signals:
    /// The search box is to hold this text, and to pass it to setQuery() at once.
    void searchRequested(const QString& text);
    /// The filter hides a member without UPROPERTY that was asked for by name.
    void plainMembersRequested();
    void complained(const QString& complaint);
    void historyChanged();

private:
    enum class Step : std::uint8_t { Added, None };

    void filter(const SnapshotPtr& snapshot, MatrixPanel::Change change);
    void searchBuiltInTypes();
    void judgeBuiltInTypes();
    void listScope(MatrixPanel::Change change);
    void reveal(const Subject& subject);
    void followTree();
    void followCell(const PropertyRow& row, const MatrixColumn& column);
    void returnTo(const Place& place);
    void record(Step step);

    TypeTreePanel* m_tree;
    MatrixPanel* m_matrix;
    Inspector* m_inspector;
    MatchesPtr m_matches;
    RowFilter m_filter;
    std::shared_ptr<const UseIndex> m_uses;
    History m_history;
    /// The project's own rows are painted first.
    QTimer m_builtInDelay;
    BackgroundJob m_builtInSearch;
    BackgroundJob m_builtInJudging;
    /// The snapshot whose built-in rows are all judged.
    std::weak_ptr<const Snapshot> m_whollyJudged;
    /// The places on the way to a selection are not recorded.
    bool m_moving = false;
};

} // namespace propscope::ui
