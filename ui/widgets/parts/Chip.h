#pragma once

#include "ui/widgets/theme/Marks.h"

#include <QAbstractButton>

#include <optional>

namespace propscope::ui {

/// A small flat button. A checkable one is a tick box; one with a mark shows a verdict, outlined if checked.
class Chip : public QAbstractButton {
    Q_OBJECT

public:
    explicit Chip(const QString& title);

    void setMark(Mark mark);
    std::optional<Mark> mark() const { return m_mark; }
    /// Makes it stand out, as differing from the project.
    void setDiffering(bool differing);
    bool isDiffering() const { return m_differing; }

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    bool hasGlyph() const { return m_mark || isCheckable(); }
    bool isChosen() const { return m_mark && isChecked(); }
    void paintTickBox(QPainter& painter, const QRectF& area) const;

    std::optional<Mark> m_mark;
    bool m_differing = false;
};

/// Puts text on the clipboard, and says so for a moment.
class CopyButton : public Chip {
    Q_OBJECT

public:
    explicit CopyButton(QString copied = {});

    void setCopied(const QString& copied) { m_copied = copied; }
    QSize sizeHint() const override;

private:
    QString m_copied;
};

/// Sets its chips side by side, in as many rows as its width needs.
class ChipFlow : public QWidget {
public:
    ChipFlow();

    /// Or a label among the chips.
    void add(QWidget* chip);
    void clear();
    QSize sizeHint() const override;
    int heightForWidth(int width) const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

    void showEvent(QShowEvent* event) override;

private:
    void placeChips();
    QList<QRect> placesWithin(int width) const;

    QList<QWidget*> m_chips;
};

} // namespace propscope::ui
