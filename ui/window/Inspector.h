#pragma once

#include "core/workspace/PropertyRow.h"
#include "ui/matrix/MatrixColumn.h"

#include <QObject>

namespace propscope::ui {

class SourceView;
class WhyPanel;

/// Keeps the Why panel and the source view on the selection, which it finds again by name after a reload.
class Inspector : public QObject {
public:
    Inspector(WhyPanel& why, SourceView& source, QObject* parent);

    WhyPanel& why() const { return *m_why; }
    void setProject(ProjectPtr project);
    void forget();

    /// A selection without a type clears both panels.
    void show(const Selection& selection);
    void showCell(const PropertyRow& row, const MatrixColumn& column);
    /// Takes the source view elsewhere, until the selection changes.
    void showLink(const Location& location);

private:
    /// Something in a file, told without pointers.
    struct Bookmark {
        std::string file;
        std::string subject;
        Line line;

        bool operator==(const Bookmark&) const = default;
    };

    static Bookmark bookmarkOf(const Selection& selection);
    Selection findAgain() const;
    void showSource(const Selection& selection);

    WhyPanel* m_why;
    SourceView* m_source;
    ProjectPtr m_project;
    Bookmark m_selected;
    std::optional<Bookmark> m_link;
};

} // namespace propscope::ui
