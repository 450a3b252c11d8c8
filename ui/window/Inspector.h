#pragma once

#include "core/workspace/PropertyRow.h"
#include "ui/matrix/MatrixColumn.h"
#include "ui/why/WhyPanel.h"

#include <QObject>

namespace propscope::ui {

class SourceView;

/// Something in a file, told without pointers.
struct Bookmark {
    std::string file;
    std::string subject;
    Line line;

    static Bookmark of(const Selection& selection);
    /// While a property is gone, perhaps only half typed, its type stands in for it.
    Selection findIn(const Project& project) const;
    bool operator==(const Bookmark&) const = default;
};

/// Keeps the Why panel and the tabs below the matrix on the selection, which it finds again by name after a reload.
class Inspector : public QObject {
    Q_OBJECT

public:
    Inspector(WhyPanel& why, SourceView& source, QObject* parent);

    WhyPanel& why() const { return *m_why; }
    const Bookmark& selected() const { return m_selected; }
    void setProject(ProjectPtr project);
    void forget();
    /// A property whose row is not listed is not explained either, until the row is back.
    void setRowListed(bool listed);

    /// A selection without a type clears the panels.
    void show(const Selection& selection, Topic topic = {});
    void showCell(const PropertyRow& row, const MatrixColumn& column);
    /// Takes the source view elsewhere, until the selection changes.
    void showLink(const Location& location);

signals:
    /// Another selection, or the same one in a newer project.
    void selectionShown(const propscope::ProjectPtr& project, const propscope::Selection& selection);

private:
    Selection findAgain() const;
    void explain(const Selection& selection, Topic topic = {});
    void showSource(const Selection& selection);

    WhyPanel* m_why;
    SourceView* m_source;
    ProjectPtr m_project;
    Bookmark m_selected;
    bool m_rowListed = true;
    std::optional<Bookmark> m_link;
};

} // namespace propscope::ui
