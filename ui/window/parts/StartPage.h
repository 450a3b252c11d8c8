#pragma once

#include <QWidget>

class QVBoxLayout;

namespace propscope::ui {

struct Commands;

/// What the window shows while nothing is open.
class StartPage : public QWidget {
    Q_OBJECT

public:
    explicit StartPage(const Commands& commands);

    void setRecentProjects(const QList<QStringList>& projects);

signals:
    void projectChosen(const QStringList& paths);
    void targetingRequested();

private:
    QLayout* createHeading();
    QLayout* createChoices(const Commands& commands);

    QVBoxLayout* m_recent;
};

} // namespace propscope::ui
