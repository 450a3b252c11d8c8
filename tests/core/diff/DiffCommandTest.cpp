#include "app/cli/Command.h"
#include "tests/core/uses/LampProject.h"
#include "tests/support/Suite.h"
#include "tests/support/TestData.h"

#include <QBuffer>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

namespace propscope::test {

class DiffCommandTest : public QObject {
    Q_OBJECT

    cli::ExitStatus run(const QStringList& arguments)
    {
        QBuffer out;
        QBuffer err;
        out.open(QIODevice::WriteOnly);
        err.open(QIODevice::WriteOnly);
        const cli::ExitStatus status = cli::runCommandLine(QStringList{"propscope-cli"} + arguments, {out, err});
        m_out = out.data();
        m_err = err.data();
        return status;
    }

    QString writeLamp(const QString& folder, const QByteArray& specifiers)
    {
        QDir(m_scratch.path()).mkpath(folder);
        writeBytes(m_scratch.filePath(folder + "/Lamp.h"),
                   "UCLASS() class ALamp : public AActor { GENERATED_BODY()\nUPROPERTY(" + specifiers +
                       ") int32 Health;\n};\n");
        return m_scratch.filePath(folder);
    }

    QTemporaryDir m_scratch;
    QByteArray m_out;
    QByteArray m_err;

    QString writeProject(const QString& folder, const QByteArray& glow)
    {
        for (const LiteralFile& file : lampProject()) {
            const QString path = m_scratch.filePath(folder + '/' + QString::fromStdString(file.path));
            QDir().mkpath(QFileInfo(path).path());
            QByteArray bytes = QByteArray::fromStdString(file.text);
            writeBytes(path, path.endsWith(".h") ? bytes.replace("Glow", glow) : bytes);
        }
        return m_scratch.filePath(folder);
    }

private slots:
    void aRenameComesWithItsCostAndItsLine()
    {
        QVERIFY(run({"diff", writeProject("glow", "Glow"), writeProject("shine", "Shine")}) == cli::ExitStatus::Found);
        QVERIFY(m_out.contains("Content/BP_Street.uasset, Default__BP_Street_C: Glow = 9\n"));
        QVERIFY(m_out.contains("+PropertyRedirects=(OldName=\"/Script/G.Lamp.Glow\","));
    }

    void aRenameCanBePreviewed()
    {
        const QString project = writeProject("preview", "Glow");
        QVERIFY(run({"uses", project, "ALamp::Glow", "--rename", "Shine"}) == cli::ExitStatus::Done);
        QVERIFY(m_out.contains("class defaults = 9\n"));
        QVERIFY(run({"uses", project, "ALamp::Glow", "--rename", "Count"}) == cli::ExitStatus::Failed);
        QVERIFY(run({"uses", project, "--rename", "Shine"}) == cli::ExitStatus::Failed);
        QVERIFY(m_err.contains("needs the SUBJECT"));
    }

    void writesEachFormat()
    {
        const QStringList call{"diff", writeLamp("old", ""), writeLamp("new", "DuplicateTransient")};
        QCOMPARE(run(call), cli::ExitStatus::Found);
        QCOMPARE(m_out, "Lamp.h:2: ALamp::Health no longer survives duplication: DuplicateTransient was added\n"
                        "    Survival: Duplicate object, Play In Editor, Copy and paste\n"
                        "1 change in behaviour.\n");

        QCOMPARE(run(call + QStringList{"--format", "markdown"}), cli::ExitStatus::Found);
        QVERIFY(m_out.contains("### Lost (1)\n\n- ALamp"));

        QCOMPARE(run(call + QStringList{"--format", "json"}), cli::ExitStatus::Found);
        const QJsonObject change = QJsonDocument::fromJson(m_out)["changes"][0].toObject();
        QCOMPARE(change["subject"].toString(), "ALamp::Health");
        QCOMPARE(change["kind"].toString(), "lost");
        QCOMPARE(change["questions"].toArray(), QJsonArray({"duplicate", "pie", "copyPaste"}));
        QCOMPARE(change["line"].toInt(), 2);
    }

    void aFolderEqualsItsOwnSavedReport()
    {
        const QString example = sourcePath("resources/example");
        const QString report = m_scratch.filePath("saved.json");
        QCOMPARE(run({"report", example, "-o", report}), cli::ExitStatus::Done);
        QCOMPARE(run({"diff", report, example}), cli::ExitStatus::Done);
        QCOMPARE(m_out, "No change in behaviour.\n");
    }

    void namesASideThatCannotBeRead()
    {
        QCOMPARE(run({"diff", writeLamp("old", ""), m_scratch.filePath("missing")}), cli::ExitStatus::Failed);
        QVERIFY(m_err.contains("missing"));
        QVERIFY(m_out.isEmpty());
    }
};

PROPSCOPE_SUITE(DiffCommandTest)

} // namespace propscope::test

#include "DiffCommandTest.moc"
