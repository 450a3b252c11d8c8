#include "app/cli/Command.h"
#include "core/base/QtText.h"
#include "core/rules/Rules.h"
#include "tests/support/Suite.h"
#include "tests/support/TestData.h"
#include "tests/support/TestProject.h"

#include <QBuffer>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QStringEncoder>
#include <QTemporaryDir>

namespace propscope::test {

class FixCommandTest : public QObject {
    Q_OBJECT

    struct Result {
        cli::ExitStatus status;
        QByteArray out;
        QByteArray err;
    };

    Result run(const QString& command, const QStringList& arguments) const
    {
        QBuffer out;
        QBuffer err;
        out.open(QIODevice::WriteOnly);
        err.open(QIODevice::WriteOnly);
        const QStringList start{"propscope-cli", command, m_folder.path(), "--engine-version", "5.6"};
        const cli::ExitStatus status = cli::runCommandLine(start + arguments, {out, err});
        return {status, out.data(), err.data()};
    }

    bool gitApplies(const QByteArray& patch) const
    {
        QProcess git;
        git.setWorkingDirectory(m_folder.path());
        git.start("git", {"-c", "core.autocrlf=false", "apply"});
        git.write(patch);
        git.closeWriteChannel();
        return git.waitForFinished() && git.exitCode() == 0;
    }

    /// Applies one file's unified diff, for systems without Git. Empty if a hunk's counts, place or old lines are
    /// wrong.
    static QByteArray patched(const QByteArray& bytes, const QByteArray& patch)
    {
        static const QRegularExpression hunk(R"(^@@ -(\d+),(\d+) \+\d+,(\d+) @@\n((?:[-+ \\][^\n]*\n)+))",
                                             QRegularExpression::MultilineOption);
        static const QRegularExpression hunkLine(R"(([-+ ])([^\n]*)\n(\\[^\n]*\n)?)");
        static const QRegularExpression lineStart(R"((?<=\n))");
        QStringList lines = QString::fromLatin1(bytes).split(lineStart, Qt::SkipEmptyParts);
        qsizetype growth = 0;
        for (const QRegularExpressionMatch& found : hunk.globalMatch(QString::fromLatin1(patch))) {
            QStringList before;
            QStringList after;
            for (const QRegularExpressionMatch& line : hunkLine.globalMatch(found.captured(4))) {
                const QString text = line.captured(2) + (line.hasCaptured(3) ? "" : "\n");
                if (line.captured(1) != "+")
                    before << text;
                if (line.captured(1) != "-")
                    after << text;
            }
            const qsizetype first = found.captured(1).toInt() - 1 + growth;
            if (before.size() != found.captured(2).toInt() || after.size() != found.captured(3).toInt() ||
                lines.mid(first, before.size()) != before)
                return {};
            lines = lines.first(first) + after + lines.sliced(first + before.size());
            growth += after.size() - before.size();
        }
        return lines.join("").toLatin1();
    }

    QString pick(const QStringList& choices) { return choices[m_random.bounded(choices.size())]; }

    /// `~` stands for text beyond ASCII. Lines that hold "Kept" have no part in any fix.
    QString randomHeader()
    {
        const QString comma = pick({", ", ",", ", // ~ (a,\n\t\t", " /* ~, b) */, ", ",\n\t\t/* Kept */\n\t\t"});
        QStringList items{pick({"EditAnywhere", "EditDefaultsOnly", "VisibleAnywhere"}),
                          pick({"Transient", "SaveGame", "NoClear"}), "Category = \"A, (~)\""};
        std::shuffle(items.begin(), items.end(), m_random);
        const QString macro = "UPROPERTY(" + items.join(comma) + ")" + pick({" ", "\n\t"});
        const QString member = pick({macro + "float A = 1;", macro + "float\n\t\tA;", macro + "FVector A;", "float A;",
                                     "float Before, A = 2, After;", "TMap<FName,\n\t\tint32> A;"});
        return "// Kept ~\nUCLASS()\nclass ALamp : public AActor\n{\n\tGENERATED_BODY() // Kept\npublic:\n\t" +
               pick({"", "/* ~ */ ", "float Near; ", "UPROPERTY() bool Near; "}) + member +
               pick({"\n", " // ~\n", " UPROPERTY() int32 Far;\n", " ", "\n\tvoid\n\tSetA(float V);\n"}) + "};" +
               pick({"", "\n", "\n// Kept ~\n"});
    }

    struct SavedHeader {
        QByteArray bytes;
        /// How its bytes are read to compare them. Latin-1 keeps every byte.
        QStringConverter::Encoding encoding = QStringConverter::Latin1;
    };

    static SavedHeader saved(QString text, int form, const QString& lineEnd)
    {
        text.replace('\n', lineEnd);
        if (form == 0)
            return {text.toLatin1().replace('~', "\x96\xbe\x82\xe9\x82\xb3")};
        text.replace('~', "明るさ");
        if (form < 3)
            return {(form == 1 ? "\xef\xbb\xbf" : "") + text.toUtf8()};
        const auto wide = form == 3 ? QStringConverter::Utf16LE : QStringConverter::Utf16BE;
        return {QStringEncoder(wide, QStringConverter::Flag::WriteBom)(text), wide};
    }

    static QStringList otherProperties(const Project& project)
    {
        QStringList others;
        for (const Property& property : project.findType("ALamp")->properties) {
            if (property.name() != "A")
                others << toQString(concat(property.name(), " ", property.decl->type, " ")) +
                              QString::number(property.flags.bits());
        }
        return others;
    }

    void checkKeptText(const SavedHeader& header, const QByteArray& written, const QString& lineEnd)
    {
        const QString before = QStringDecoder(header.encoding)(header.bytes);
        QString after = QStringDecoder(header.encoding)(written);
        QCOMPARE(written.first(4), header.bytes.first(4));
        QVERIFY(!QString(after).remove(lineEnd).contains('\n') && !QString(after).remove(lineEnd).contains('\r'));
        for (const QString& line : before.split(lineEnd).filter("Kept"))
            QVERIFY2(after.split(lineEnd).contains(line), qPrintable(after));
        const auto beyondAscii = [](QString text) { return text.removeIf([](QChar c) { return c.unicode() < 0x80; }); };
        QCOMPARE(beyondAscii(after), beyondAscii(before));
    }

    QTemporaryDir m_folder;
    QString m_header = m_folder.filePath("My Lamp.h");
    QRandomGenerator m_random{20270101};

private slots:
    void everyFixAppliesAsAPatchAndWithWrite()
    {
        const bool hasGit = !QStandardPaths::findExecutable("git").isEmpty();
        int applied = 0;
        for (int round = 0; round < 30; ++round) {
            const QString lineEnd = QStringList{"\r\n", "\n", "\r\n", "\n", "\r\n", "\r"}[round % 6];
            const SavedHeader header = saved(randomHeader(), round % 5, lineEnd);
            writeBytes(m_header, header.bytes);
            const ProjectPtr before = loadedProject(m_folder.path(), EngineVersion{5, 6});
            for (const Question question : {Question::Sequencer, Question::Pie}) {
                int number = 0;
                for (const Fix& fix : explain(Overlay(*before), subjectOf(*before, "ALamp::A"), question).fixes) {
                    const QStringList call{"ALamp::A", toQString(questionPath(question)), "--number",
                                           QString::number(++number)};
                    writeBytes(m_header, header.bytes);
                    const Result result = run("fix", call + QStringList{"--write"});
                    QVERIFY2(result.status == cli::ExitStatus::Done, qPrintable(result.err + toQString(fix.diff)));
                    const QByteArray written = readBytes(m_header);
                    checkKeptText(header, written, lineEnd);
                    const ProjectPtr after = loadedProject(m_folder.path(), EngineVersion{5, 6});
                    QCOMPARE(judge(Overlay(*after), subjectOf(*after, "ALamp::A"), question), fix.promised);
                    QCOMPARE(otherProperties(*after), otherProperties(*before));
                    ++applied;
                    if (header.encoding != QStringConverter::Latin1)
                        continue;
                    QCOMPARE(patched(header.bytes, result.out), written);
                    if (!hasGit)
                        continue;
                    writeBytes(m_header, header.bytes);
                    QVERIFY2(gitApplies(result.out), result.out.constData());
                    QCOMPARE(readBytes(m_header), written);
                }
            }
        }
        QVERIFY(applied > 60);
    }

    void onlyWriteChangesAFile()
    {
        const QByteArray header =
            "UCLASS()\nclass ALamp : public AActor\n{\n\tGENERATED_BODY()\n\tAActor* Target;\n};\n";
        writeBytes(m_header, header);
        const Result result = run("fix", {"ALamp::Target", "object-without-uproperty"});
        QVERIFY(result.out.contains("+\tUPROPERTY()\n \tAActor* Target;\n };\n"));
        QCOMPARE(readBytes(m_header), header);
    }

    void theDiffOfExplainAppliesToo()
    {
        writeBytes(m_header,
                   "UCLASS()\r\nclass ALamp : public AActor\r\n{\r\n\tGENERATED_BODY()\r\n\tUPROPERTY(EditAnywhere)\r\n"
                   "\tfloat A;\r\n};\r\n");
        const QJsonDocument explained = QJsonDocument::fromJson(run("explain", {"ALamp::A", "--format", "json"}).out);
        QCOMPARE(explained["sequencer"]["fixes"][1]["diff"].toString().toUtf8(),
                 run("fix", {"ALamp::A", "sequencer", "--number", "2"}).out);
    }

    void aFindingsFixIsInEveryFormat()
    {
        writeBytes(m_header,
                   "UCLASS()\nclass ALamp : public AActor\n{\n\tGENERATED_BODY()\n\t/* 明 */ AActor* Target;\n};\n");
        QVERIFY(run("check", {}).out.contains("fix: Make Target a UPROPERTY.\n"));
        const QJsonValue finding = QJsonDocument::fromJson(run("check", {"--format", "json"}).out)["diagnostics"][0];
        QCOMPARE(finding["fixes"][0]["diff"].toString().toUtf8(),
                 run("fix", {"ALamp::Target", "object-without-uproperty"}).out);
        const QJsonValue result =
            QJsonDocument::fromJson(run("check", {"--format", "sarif"}).out)["runs"][0]["results"][0];
        const QJsonValue replacement = result["fixes"][0]["artifactChanges"][0]["replacements"][0];
        QCOMPARE(replacement["insertedContent"]["text"].toString(), "UPROPERTY() ");
        QCOMPARE(replacement["deletedRegion"].toObject(),
                 QJsonObject({{"startLine", 5}, {"startColumn", 10}, {"endLine", 5}, {"endColumn", 10}}));
    }

    void aWrongCallNamesItsCause()
    {
        writeBytes(m_header,
                   "UCLASS() class ALamp : public AActor { GENERATED_BODY() UPROPERTY(EditAnywhere) float A; };");
        const std::pair<QStringList, const char*> calls[] = {{{"ALamp::A", "pi"}, "survival.pie"},
                                                             {{"ALamp", "sequencer"}, "is no property"},
                                                             {{"ALamp::A", "sequencer", "--number", "0"}, "from 1 up"},
                                                             {{"ALamp::A", "sequencer", "--number", "9"}, "no fix 9"},
                                                             {{"AActor::Tags", "survival.pie"}, "There is no fix"}};
        for (const auto& [call, cause] : calls) {
            const Result result = run("fix", call);
            QCOMPARE(result.status, cli::ExitStatus::Failed);
            QVERIFY2(result.err.contains(cause) && result.out.isEmpty(), result.err.constData());
        }
    }
};

PROPSCOPE_SUITE(FixCommandTest)

} // namespace propscope::test

#include "FixCommandTest.moc"
