// Opens a folder in a real window and prints how long its answers take, painting included.
// Usage: propscope-window-bench FOLDER [--may-write]
// For the live reload it moves one header's modification time and puts it back. If it may write, it also adds a header
// and deletes it again.

#include "core/base/QtText.h"
#include "ui/matrix/MatrixView.h"
#include "ui/why/WhatIfDrawer.h"
#include "ui/window/Appearance.h"
#include "ui/window/MainWindow.h"
#include "ui/window/ProjectView.h"

#include <QAbstractButton>
#include <QApplication>
#include <QElapsedTimer>
#include <QFile>
#include <QLineEdit>
#include <QScrollBar>
#include <QSettings>
#include <QTemporaryDir>

#include <cstdio>
#include <ctime>

namespace {

using namespace propscope;
using namespace propscope::ui;

constexpr int kLongestWaitMilliseconds = 300'000;

class Timings {
public:
    explicit Timings(const char* name) : m_name(name) {}

    void measure(const std::function<void()>& action)
    {
        QElapsedTimer timer;
        timer.start();
        const std::clock_t processorStart = std::clock();
        action();
        // Once for the layout that the action asked for, and once for the painting that the layout asked for.
        QCoreApplication::processEvents();
        QCoreApplication::processEvents();
        m_milliseconds.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
        m_processorMilliseconds.push_back(static_cast<double>(std::clock() - processorStart) * 1e3 / CLOCKS_PER_SEC);
    }

    void print()
    {
        if (m_milliseconds.empty())
            return;
        std::printf("%-14s %5zu", m_name, m_milliseconds.size());
        for (std::vector<double>* times : {&m_milliseconds, &m_processorMilliseconds}) {
            std::ranges::sort(*times);
            std::printf(" %10.1f %10.1f", (*times)[times->size() / 2], times->back());
        }
        std::puts("");
    }

private:
    const char* m_name;
    std::vector<double> m_milliseconds;
    /// Of all threads together. Other programs disturb it far less than they do the clock.
    std::vector<double> m_processorMilliseconds;
};

template <typename Sender, typename Signal>
void waitFor(Sender& sender, Signal signal)
{
    QEventLoop loop;
    QObject::connect(&sender, signal, &loop, &QEventLoop::quit);
    QTimer::singleShot(kLongestWaitMilliseconds, &loop, [] { qFatal("The window did not answer."); });
    loop.exec();
}

void timeKeystrokes(QLineEdit& search)
{
    Timings timings("keystroke");
    for (const QString query : {"health", "e -is:animatable", "type:float flag:Edit"}) {
        for (qsizetype length = 1; length <= query.size(); ++length)
            timings.measure([&] { search.setText(query.left(length)); });
        timings.measure([&] { search.clear(); });
    }
    timings.print();
}

void timeSorts(MatrixView& view)
{
    Timings timings("sort");
    for (const int section : {0, 1, 2, 4, view.model()->columnCount() - 2, view.model()->columnCount() - 1}) {
        for (int click = 0; click < 3; ++click)
            timings.measure([&] { view.cycleOrder(section); });
    }
    timings.print();
}

void timeClicks(MatrixView& view)
{
    constexpr int clicks = 40;
    Timings timings("click");
    const QAbstractItemModel& model = *view.model();
    for (int click = 0; click < clicks; ++click) {
        const QModelIndex cell = model.index(model.rowCount() / clicks * click, click % model.columnCount());
        timings.measure([&] { view.setCurrentIndex(cell); });
    }
    timings.print();
}

void timeWhatIfs(MainWindow& window)
{
    const MatrixPanel& matrix = window.projectView().matrix();
    const auto& lines = matrix.model().rows().lines();
    const auto row = std::ranges::find_if(lines, &PropertyRow::reflected);
    if (row == lines.end())
        return;
    matrix.view().choose(RowKey::of(**row));
    auto* drawer = window.findChild<WhatIfDrawer*>();
    drawer->setOpen(true);
    QCoreApplication::processEvents();
    Timings timings("what-if");
    for (const char* specifier : {"Interp", "Transient", "SaveGame", "Interp", "Transient", "SaveGame"}) {
        if (auto* chip = drawer->findChild<QAbstractButton*>(specifier))
            timings.measure([chip] { chip->click(); });
    }
    timings.print();
    drawer->setOpen(false);
}

void timeScrolling(QScrollBar& bar)
{
    constexpr int frames = 100;
    Timings wheel("scroll a notch");
    Timings jump("scroll a jump");
    bar.setValue(0);
    for (int frame = 0; frame < frames; ++frame)
        wheel.measure([&] { bar.setValue(bar.value() + 3 * bar.singleStep()); });
    for (int frame = 0; frame < frames; ++frame)
        jump.measure([&] { bar.setValue(bar.maximum() / frames * frame); });
    wheel.print();
    jump.print();
}

/// As they would between two saves.
void letWatchesSettle()
{
    QTimer pause;
    pause.start(1000);
    waitFor(pause, &QTimer::timeout);
}

void timeLiveReloads(Workspace& session)
{
    const ProjectPtr project = session.snapshot()->project();
    const auto header = std::ranges::find_if(project->projectTypes(), [](const Type& type) {
        return type.format() == Format::Header && !type.file->absolutePath.empty();
    });
    QFile file(header == project->projectTypes().end() ? QString() : toQString(header->file->absolutePath));
    if (!file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly))
        return;
    const QDateTime original = file.fileTime(QFileDevice::FileModificationTime);
    Timings timings("live reload");
    for (int seconds = 4; seconds >= 0; --seconds) {
        timings.measure([&] {
            file.setFileTime(original.addSecs(-seconds), QFileDevice::FileModificationTime);
            waitFor(session, &Workspace::loaded);
        });
        letWatchesSettle();
    }
    timings.print();
}

void timeNewAndDeletedFiles(Workspace& session)
{
    QFile file(toQString(session.snapshot()->project()->info().root + "/PropscopeBench.h"));
    Timings timings("new or deleted");
    for (int round = 0; round < 3 && file.open(QIODevice::WriteOnly | QIODevice::NewOnly); ++round) {
        timings.measure([&] {
            file.write("UCLASS() class UPropscopeBench : public UObject { UPROPERTY() float Glow; };");
            file.close();
            waitFor(session, &Workspace::loaded);
        });
        letWatchesSettle();
        timings.measure([&] {
            file.remove();
            waitFor(session, &Workspace::loaded);
        });
        letWatchesSettle();
    }
    timings.print();
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    QStringList arguments = QCoreApplication::arguments().mid(1);
    const bool mayWrite = arguments.removeOne("--may-write");
    if (arguments.size() != 1) {
        std::fputs("Usage: propscope-window-bench FOLDER [--may-write]\n", stderr);
        return 2;
    }
    const QTemporaryDir settingsFolder;
    QCoreApplication::setOrganizationName("Propscope");
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settingsFolder.path());
    applyAppearance(Theme::Light);

    MainWindow window;
    window.resize(1920, 1080);
    window.show();
    QObject::connect(&window.session(), &Workspace::failed,
                     [](const QString& reason) { qFatal("%s", qPrintable(reason)); });
    Timings opening("open");
    opening.measure([&] {
        window.opener().open(arguments);
        waitFor(window.session(), &Workspace::loaded);
    });
    Timings indexing("then uses");
    indexing.measure([&] { waitFor(window.session(), &Workspace::indexed); });
    letWatchesSettle();

    MatrixView& view = window.projectView().matrix().view();
    std::printf("%zu properties, %d rows\n%-14s %5s %10s %10s %10s %10s\n",
                window.session().snapshot()->totals().properties, view.model()->rowCount(), "", "runs", "median ms",
                "worst ms", "median CPU", "worst CPU");
    opening.print();
    indexing.print();
    timeKeystrokes(*window.findChild<QLineEdit*>("search"));
    timeSorts(view);
    timeClicks(view);
    timeWhatIfs(window);
    timeScrolling(*view.verticalScrollBar());
    timeLiveReloads(window.session());
    if (mayWrite)
        timeNewAndDeletedFiles(window.session());
}
