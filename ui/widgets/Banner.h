#pragma once

#include "ui/widgets/theme/Theme.h"

#include <QWidget>

#include <functional>

class QLabel;
class QPushButton;

namespace propscope::ui {

/// A message across the window that waits for nobody. It is hidden until it has something to say.
class Banner : public QWidget {
    Q_OBJECT

public:
    explicit Banner(QWidget* parent = nullptr);

    void say(Tone tone, const QString& text);
    /// With a button that hides the banner and calls `action`.
    void offer(const QString& text, const QString& buttonText, std::function<void()> action);
    /// The same with a menu on the button. `action` gets the index of the choice.
    void offerChoice(const QString& text, const QString& buttonText, const QStringList& choices,
                     const std::function<void(qsizetype)>& action);
    QString text() const;

signals:
    void dismissed();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* m_text;
    QPushButton* m_button;
    std::function<void()> m_action;
    Tone m_tone = Tone::Accent;
};

} // namespace propscope::ui
