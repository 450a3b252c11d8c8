#include "tests/support/Suite.h"
#include "tests/support/TestData.h"
#include "ui/widgets/editor/EditorSettingsDialog.h"

#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QRadioButton>
#include <QScopeGuard>
#include <QSettings>
#include <QTemporaryDir>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace propscope::test {

class ExternalEditorTest : public QObject {
    Q_OBJECT

    static QString someProgram() { return u'"' + QCoreApplication::applicationFilePath() + u'"'; }

#ifdef Q_OS_WIN
    /// An empty key takes the place of both hives, so that the developer's own editors are neither found nor changed.
    static void hideRegistry(bool hides)
    {
        constexpr auto name = L"Software\\PropscopeEditorTest";
        HKEY empty = nullptr;
        if (hides)
            RegCreateKeyW(HKEY_CURRENT_USER, name, &empty);
        for (const HKEY hive : {HKEY_CURRENT_USER, HKEY_LOCAL_MACHINE})
            QCOMPARE(RegOverridePredefKey(hive, empty), ERROR_SUCCESS);
        if (hides)
            RegCloseKey(empty);
        else
            RegDeleteTreeW(HKEY_CURRENT_USER, name);
    }
#else
    static void hideRegistry(bool) {}
#endif

private slots:
    void init() { hideRegistry(true); }

    void cleanup()
    {
        hideRegistry(false);
        QSettings().clear();
    }

    void passesTheFileAsOneArgument_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QStringList>("arguments");
        const QString file = "My {line} & \"灯\".h";
        QTest::newRow("together") << "-g {file}:{line}" << QStringList{"-g", file + ":7"};
        QTest::newRow("apart") << "+{line} \"{file}\"" << QStringList{"+7", file};
        QTest::newRow("file left out") << "\"two words\"" << QStringList{"two words", file};
    }

    void passesTheFileAsOneArgument()
    {
        QFETCH(QString, command);
        QFETCH(QStringList, arguments);
        const ui::ExternalEditor editor{ui::EditorKind::Custom, someProgram() + u' ' + command};
        QCOMPARE(editor.callFor("My {line} & \"灯\".h", {7}).value().arguments, arguments);
    }

    void findsTheKnownEditorsOnThePath()
    {
        const QTemporaryDir folder;
        const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        qputenv("PATH", folder.path().toLocal8Bit());
        const auto install = [&folder](const QString& name) {
            const QString program =
                folder.filePath(QSysInfo::kernelType() == "winnt" && !name.contains('.') ? name + ".exe" : name);
            writeBytes(program, {});
            QFile::setPermissions(program, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        };
        QVERIFY(ui::ExternalEditor::saved().callFor("A.h", {3}).error().contains("Visual Studio Code"));
        install("devenv.exe");
        QCOMPARE(ui::ExternalEditor::saved().callFor("A.h", {3}).value().arguments,
                 QStringList({"/Edit", "A.h", "/Command", "Edit.GoTo 3"}));
        install("rider");
        QCOMPARE(ui::ExternalEditor::saved().callFor("A.h", {3}).value().arguments,
                 QStringList({"--line", "3", "A.h"}));
        install("code");
        QCOMPARE(ui::ExternalEditor::saved().callFor("A.h", {}).value().arguments, QStringList({"--goto", "A.h:1"}));
#ifdef Q_OS_WIN
        qputenv("PATH", "");
        QSettings programs(R"(HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\App Paths)",
                           QSettings::NativeFormat);
        const QString studio = QDir::toNativeSeparators(folder.filePath("devenv.exe"));
        programs.setValue("code.exe/Default", folder.filePath("uninstalled.exe"));
        programs.setValue("devenv.exe/Default", '"' + studio + '"');
        QCOMPARE(ui::ExternalEditor::saved().callFor("A.h", {}).value().program, studio);
        programs.setValue("code.exe/Default", folder.filePath("code.exe"));
        QCOMPARE(ui::ExternalEditor::saved().callFor("A.h", {}).value().program, folder.filePath("code.exe"));
#endif
    }

    void findsTheProgramBehindALauncher()
    {
        const QTemporaryDir folder;
        const QString launcher = folder.filePath("bin/editor.cmd");
        for (const QByteArray name : {"Code.exe", "Code - Insiders.exe", "VSCodium.exe"}) {
            writeBytes(launcher, "@echo off\r\n\"%~dp0..\\" + name + "\" \"%~dp0..\\cli.js\" %*\r\n");
            QCOMPARE(ui::programBehindLauncher(launcher), "");
            writeBytes(folder.filePath(name), {});
            QCOMPARE(ui::programBehindLauncher(launcher), folder.filePath(name));
        }
#ifdef Q_OS_WIN
        const QString rider = folder.filePath("Jet Brains/rider64.exe");
        writeBytes(rider, {});
        writeBytes(launcher, "start \"\" %wait% " + QDir::toNativeSeparators(rider).toUtf8() + " %arguments%\r\n");
        QCOMPARE(ui::programBehindLauncher(launcher), rider);
#endif
    }

    void saysWhyItCannotStart()
    {
        const auto failure = [](const QString& command) {
            return ui::ExternalEditor{ui::EditorKind::Custom, command}.callFor("A.h", {1}).error();
        };
        QVERIFY(failure(" ").contains("Enter the command"));
        QVERIFY(failure("no-such-editor {file}").contains("no-such-editor was not found"));
        QVERIFY(failure("edit.cmd {file}").contains("batch file"));
    }

    void savesTheChoiceOnlyWhenAccepted()
    {
        ui::EditorSettingsDialog dialog;
        dialog.findChildren<QRadioButton*>().constLast()->click();
        dialog.findChild<QLineEdit*>()->setText("edit {file}");
        dialog.reject();
        QVERIFY(ui::ExternalEditor::saved().command.isEmpty());
        dialog.accept();
        QCOMPARE(ui::ExternalEditor::saved().kind, ui::EditorKind::Custom);
        QCOMPARE(ui::ExternalEditor::saved().command, "edit {file}");
    }

    void asksForAnEditorWhenNoneStarts()
    {
        ui::ExternalEditor{ui::EditorKind::Custom, "no-such-editor"}.save();
        QWidget parent;
        ui::openInExternalEditor("A.h", {1}, &parent);
        const auto* dialog = parent.findChild<ui::EditorSettingsDialog*>();
        QVERIFY(dialog && dialog->isVisible());
        QVERIFY(dialog->findChildren<QLabel*>().constLast()->text().contains("no-such-editor"));
    }
};

PROPSCOPE_SUITE(ExternalEditorTest)

} // namespace propscope::test

#include "ExternalEditorTest.moc"
