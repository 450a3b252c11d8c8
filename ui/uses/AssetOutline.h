#pragma once

#include "core/uses/UseIndex.h"

#include <QWidget>

class QTreeWidget;
class QTreeWidgetItem;

namespace propscope::ui {

class CaptionBar;

/// What an asset holds: its objects with their values, its graphs with their nodes, its sequences with their tracks.
class AssetOutline : public QWidget {
    Q_OBJECT

public:
    AssetOutline();

    /// Opens the use's asset at its place.
    void showUse(UseIndexPtr index, const LinkedUse& use);
    void clear();

signals:
    void subjectRequested(const QString& subject);

private:
    /// The uses of one object, graph or sequence.
    struct Section {
        QString title;
        UseList uses;
    };

    void listSections(const LinkedUse& chosen);
    /// A map has too many values to list them all at once.
    void fill(QTreeWidgetItem* sectionItem);
    void addRow(QTreeWidgetItem& parent, const LinkedUse& use);

    UseIndexPtr m_index;
    const LinkedUse* m_chosen = nullptr;
    std::vector<Section> m_sections;
    QString m_reference;
    CaptionBar* m_caption;
    QTreeWidget* m_tree;
};

} // namespace propscope::ui
