#pragma once

#include "core/targeting/Resolver.h"

#include <QWidget>

class QCheckBox;
class QGraphicsOpacityEffect;
class QHBoxLayout;
class QLabel;
class QVBoxLayout;

namespace propscope::ui {

class Notice;

/// One field of the struct in the form: its name, its editor, and whether the chosen type reads it.
class FieldSection : public QWidget {
    Q_OBJECT

public:
    FieldSection(targeting::Field field, QWidget* parent);

    /// Puts a one-line editor beside the name, or a larger one below it.
    void setLineEditor(QWidget* editor);
    void setBlockEditor(QWidget* editor);

    /// Only for SourceActor and SourceComponent, whose names have a check box.
    bool isNull() const;
    void setNull(bool null);

    void showUse(targeting::LocationType type, const targeting::Resolution& resolution);
    bool isDimmed() const;

signals:
    void nullToggled();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void followCheckBox();

    targeting::Field m_field;
    QVBoxLayout* m_layout;
    QHBoxLayout* m_header;
    QGraphicsOpacityEffect* m_dimming;
    QLabel* m_state;
    Notice* m_warning;
    QWidget* m_title = nullptr;
    QCheckBox* m_checkBox = nullptr;
    QWidget* m_block = nullptr;
};

} // namespace propscope::ui
