#pragma once

#include "ui/matrix/MatrixView.h"
#include "ui/window/MainWindow.h"
#include "ui/window/ProjectView.h"

#include <QAction>
#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QSignalSpy>
#include <QTest>

namespace propscope::test {

/// A real window, shown, and ways to use it as a person would.
class WindowDriver {
public:
    WindowDriver()
    {
        window.resize(1366, 768);
        window.show();
        window.activateWindow();
    }

    template <typename T>
    T& child(const char* name) const
    {
        T* found = window.findChild<T*>(name);
        if (!found)
            qFatal("The window has no %s", name);
        return *found;
    }

    ui::MatrixView& matrix() const { return window.projectView().matrix().view(); }
    const ui::MatrixModel& model() const { return window.projectView().matrix().model(); }
    QLineEdit& search() const { return child<QLineEdit>("search"); }
    void trigger(const char* command) const { child<QAction>(command).trigger(); }

    [[nodiscard]] bool settle()
    {
        return QTest::qWaitFor([this] { return !window.session().job().isRunning(); }, 60'000);
    }

    /// Waits for the project, and for the watches on its files.
    [[nodiscard]] bool open(const QString& path, const QString& subject = {})
    {
        QSignalSpy watching(&window.session().watcher(), &ProjectWatcher::settled);
        window.opener().open({path}, subject);
        return watching.wait(60'000) && settle();
    }

    static void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(QApplication::focusWidget(), key, modifiers);
    }

    /// Each key goes to whatever has the focus by then.
    static void type(const QString& text)
    {
        for (const QChar letter : text) {
            QTest::keyClick(QApplication::focusWidget(), letter.toLatin1());
            QCoreApplication::processEvents();
        }
    }

    QStringList names() const
    {
        QStringList listed;
        for (int line = 0; line < model().rowCount(); ++line)
            listed << model().index(line, 0).data().toString();
        return listed;
    }

    QModelIndex cell(const QString& name, const ui::MatrixColumn& column = {}) const
    {
        return model().index(static_cast<int>(names().indexOf(name)), model().sectionOf(column).value_or(-1));
    }

    void click(const QModelIndex& index, Qt::KeyboardModifiers modifiers = {}) const
    {
        matrix().scrollTo(index);
        const QTableView& view = index.column() == 0 ? matrix().names() : matrix();
        QTest::mouseClick(view.viewport(), Qt::LeftButton, modifiers, view.visualRect(index).center());
    }

    QString current() const
    {
        const PropertyRow* row = matrix().currentRow();
        return row ? QString::fromStdString(RowKey::of(*row).subject) : QString();
    }

    QString caption() const;
    /// The open context menu's item that starts with these words, triggered.
    void chooseFromMenu(const QString& words) const;

    /// All that the Why panel shows.
    QString reason() const;

    ui::MainWindow window;
};

} // namespace propscope::test
