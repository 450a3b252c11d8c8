#pragma once

#include "core/uses/UseIndex.h"

#include <QWidget>

class QToolButton;

namespace propscope::ui {

class AssetOutline;
class CaptionBar;
class LineLabel;
class UseTree;
class ValueChainView;

/// Where the selection is used, or what all of the project's sequences key.
class UsesPanel : public QWidget {
    Q_OBJECT

public:
    UsesPanel();

    /// Null until the uses are indexed.
    void setIndex(UseIndexPtr index);
    void showSelection(const ProjectPtr& project, const Selection& selection);

signals:
    /// Of the selection's uses. Negative while that is not known.
    void countChanged(int count);
    void locationRequested(const propscope::Location& location);
    void subjectRequested(const QString& subject);
    void indexRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    bool isIndexed() const { return m_index && &m_index->project() == m_project.get(); }
    void createControls();
    /// Opens the asset's outline at the use, or asks for its line.
    void showUse(const LinkedUse& use);
    void findUses();
    /// Only while it can be seen.
    void fillList();
    void describe(const UseList& uses);

    ProjectPtr m_project;
    UseIndexPtr m_index;
    Selection m_selection;
    UseList m_uses;
    bool m_isListed = false;

    CaptionBar* m_caption;
    QToolButton* m_sequences;
    QToolButton* m_restart;
    QToolButton* m_rename;
    ValueChainView* m_chain;
    LineLabel* m_caution;
    UseTree* m_tree;
    AssetOutline* m_outline;
};

} // namespace propscope::ui
