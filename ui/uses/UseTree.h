#pragma once

#include "core/uses/UseIndex.h"

#include <QTreeWidget>

namespace propscope::ui {

/// Uses by kind, then by file. They point into an index that must outlive them.
class UseTree : public QTreeWidget {
    Q_OBJECT

public:
    enum Column { PlaceColumn, ValueColumn, RemarkColumn };

    UseTree();

    /// `namesMembers` is for a list that is about more than one member.
    void setUses(const Project* project, const UseList& uses, bool namesMembers);
    /// A file's row stands for its first use. Null for a kind's row.
    const LinkedUse* useAt(const QTreeWidgetItem* item) const;

private:
    void addFile(QTreeWidgetItem& kind, std::span<const LinkedUse* const> uses);
    void describe(QTreeWidgetItem& item, const LinkedUse& use, const QString& fileName);

    const Project* m_project = nullptr;
    bool m_namesMembers = false;
    QHash<const QTreeWidgetItem*, const LinkedUse*> m_uses;
};

/// Sets a cell's text, and shows it in full as the tooltip.
void setCell(QTreeWidgetItem& item, int column, const QString& text);
/// Whether the track can still be keyed, as a mark and a reason.
void showTrackHealth(QTreeWidgetItem& item, int column, const Project& project, const LinkedUse& track);

} // namespace propscope::ui
