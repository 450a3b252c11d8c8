#pragma once

#include "ui/matrix/PairedProperties.h"

#include <QWidget>

class QCheckBox;
class QLineEdit;
class QStringListModel;
class QTreeWidget;

namespace propscope::ui {

class LineLabel;

/// Two types next to each other, with their properties lined up by name. It does no work while it is hidden.
class SideBySide : public QWidget {
    Q_OBJECT

public:
    SideBySide();

    void setProject(ProjectPtr project, CellSource defaults);
    /// Without a second name, the user is left to type one.
    void showTypes(const QString& left, const QString& right);
    bool isEmpty() const;

signals:
    void subjectChosen(const QString& subject);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLineEdit* createPicker(const char* name, const QString& title);
    void refresh();
    void listTypeNames();
    void addPair(const PropertyPair& pair);
    void announce(const QModelIndex& index);

    ProjectPtr m_project;
    CellSource m_defaults;
    std::array<const Type*, 2> m_types{};
    QStringListModel* m_typeNames;
    std::array<QLineEdit*, 2> m_pickers;
    QCheckBox* m_onlyDifferences;
    LineLabel* m_summary;
    QTreeWidget* m_table;
};

} // namespace propscope::ui
