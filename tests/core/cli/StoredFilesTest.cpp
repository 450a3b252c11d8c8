#include "app/cli/Command.h"
#include "tests/support/FullDisk.h"
#include "tests/support/Suite.h"
#include "tests/support/TestData.h"
#include "tests/support/packages/Packages.h"

#include <QBuffer>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

namespace propscope::test {

/// The files that the commands write: reports, baselines and SARIF logs.
class StoredFilesTest : public QObject {
    Q_OBJECT

    static constexpr const char* kFlawed = "UCLASS() class ALamp : public AActor {\nGENERATED_BODY()\n"
                                           "\tUPROPERTY() const float Glow;\n};\n";

    struct Result {
        cli::ExitStatus status;
        QByteArray out;
        QByteArray err;
    };

    std::unique_ptr<QTemporaryDir> m_folder;

    QString path(const QString& name) const { return m_folder->filePath(name); }
    void write(const QString& name, const QByteArray& bytes) const { writeBytes(path(name), bytes); }

    static Result run(const QStringList& arguments)
    {
        QBuffer out;
        QBuffer err;
        out.open(QIODevice::WriteOnly);
        err.open(QIODevice::WriteOnly);
        const auto status = cli::runCommandLine(QStringList{"propscope-cli"} + arguments, {out, err});
        return {status, out.data(), err.data()};
    }
    Result check() const { return run({"check", path("Game"), "--baseline", path("baseline.json")}); }
    Result update() const
    {
        return run({"check", path("Game"), "--baseline", path("baseline.json"), "--update-baseline"});
    }

    void writeBaseline(const QByteArray& findings) const
    {
        write("baseline.json", R"({"format": "propscope-baseline", "version": 1, "findings": [)" + findings + "]}");
    }

private slots:
    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        write("Game/Source/Lamp.h", kFlawed);
    }

    void aFailedWriteKeepsTheOldFileAndNamesTheCause()
    {
        QList<QStringList> calls{{"check", "--update-baseline", "--baseline", path("baseline.json")},
                                 {"check", "--format", "sarif", "-o", path("log.sarif")}};
        for (const QString ending : {"txt", "json", "csv", "md", "html"})
            calls << QStringList{"report", "-o", path("report." + ending)};
        for (const QStringList& call : calls) {
            Result result = run(call + QStringList{path("Game")});
            const QByteArray before = readBytes(call.last());
            QVERIFY(!before.isEmpty());
            for (const qint64 room : {0, 40}) {
                if (!withFullDisk(room, [&] { result = run(call + QStringList{path("Game")}); }))
                    QSKIP("This system cannot limit the size of files.");
                QCOMPARE(result.status, cli::ExitStatus::Failed);
                QVERIFY2(result.err.contains("File too large"), result.err.constData());
                QCOMPARE(readBytes(call.last()), before);
            }
        }
    }

    void outputReplacesEarlierResults()
    {
        for (const QString name :
             {"report.txt", "report.json", "report.csv", "report.md", "report.htm", "report.log"}) {
            for (int round = 0; round < 2; ++round)
                QCOMPARE(run({"report", path("Game"), "-o", path("Game/" + name)}).status, cli::ExitStatus::Done);
        }
        for (const QString format : {"sarif", "json", "text", "sarif"})
            QCOMPARE(run({"check", path("Game"), "--format", format, "-o", path("found")}).status,
                     cli::ExitStatus::Found);
    }

    void outputReplacesNoSourceOrStoredFile()
    {
        update();
        write("Other.H", "struct Plain {};");
        write("Game/Source/Game.Build.cs", "class Game {}");
        write("scene.json", readBytes(dataPath("targeting/version-1.json")));
        write("dump.txt", readBytes(dataPath("dumps/Lamp.txt")));
        write("Picture.png", QByteArray("\x89PNG\0\0", 6));
        const QStringList documents{"Game/README.md", "Game/Loot.csv", "Game/.gitignore", "Game/CMakeLists.txt"};
        for (const QString& name : documents)
            write(name, "Name,Price\n");
        for (const QString& name : documents + QStringList{"Other.H", "Game/Source/Game.Build.cs", "baseline.json",
                                                           "scene.json", "dump.txt", "Picture.png"}) {
            const QByteArray before = readBytes(path(name));
            for (const QString command : {"report", "check"})
                QVERIFY2(run({command, path("Game"), "-o", path(name)}).err.contains("is not replaced"),
                         qPrintable(name));
            QCOMPARE(readBytes(path(name)), before);
        }
    }

    void aBaselineAcceptsOnlyTheUnreadAssetsThatItNames()
    {
        write("Game/Content/A.uasset", lfsPointer());
        write("Game/Content/B.uasset", lfsPointer());
        update();
        QCOMPARE(check().status, cli::ExitStatus::Done);
        write("Game/Content/C.uasset", lfsPointer());
        QVERIFY(check().out.contains("lfs-pointer"));
        QVERIFY(QFile::remove(path("Game/Content/A.uasset")));
        QVERIFY(check().out.contains("lfs-pointer"));
    }

    void anEntryWithoutAFileAcceptsTwoUnreadAssets()
    {
        writeBaseline(R"({"file": "", "id": "lfs-pointer", "count": 1})");
        write("Game/Content/A.uasset", lfsPointer());
        write("Game/Content/B.uasset", lfsPointer());
        QVERIFY(!check().out.contains("lfs-pointer"));
        write("Game/Content/C.uasset", lfsPointer());
        QVERIFY(check().out.contains("lfs-pointer"));
    }

    void anUpdateKeepsTheEntriesOfAnUnreadFile()
    {
        update();
        write("Game/Source/Lamp.h", QByteArray(100, '\0'));
        QVERIFY(!check().err.contains("no longer found"));
        update();
        QVERIFY(readBytes(path("baseline.json")).contains("const-property"));
    }

    void aBaselineNamesEachUnreadableFolderAndKeepsItsEntries()
    {
        write("Game/Wick.h", "USTRUCT() struct FWick { GENERATED_BODY() };");
        write("Game/Other/Note.txt", "");
        update();
        const auto whileLocked = [this](const QString& folder, auto work) {
            QFile::setPermissions(path(folder), {});
            Result result = work();
            QFile::setPermissions(path(folder), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
            return result;
        };
        if (!whileLocked("Game/Source", [this] { return check(); }).out.contains("unreadable-folder"))
            QSKIP("This user may list any folder.");
        whileLocked("Game/Source", [this] { return update(); });
        QVERIFY(readBytes(path("baseline.json")).contains("const-property"));
        QCOMPARE(whileLocked("Game/Other", [this] { return check(); }).status, cli::ExitStatus::Found);
    }

    void aBaselineTakesPathsAsWindowsUsersWriteThem()
    {
        for (const QString& file : {QString("source/LAMP.h"), QString(".\\Source\\Lamp.h"),
                                    QDir::toNativeSeparators(path("Game/Source/Lamp.h"))}) {
            const QJsonObject entry{{"file", file}, {"id", "const-property"}, {"subject", "ALamp::Glow"}};
            writeBaseline(QJsonDocument(entry).toJson());
            QVERIFY2(check().status == cli::ExitStatus::Done, qPrintable(file));
            update();
            QVERIFY(readBytes(path("baseline.json")).contains("\"Source/Lamp.h\""));
        }
    }

    void aHookPassesOnFilesWithoutReflectedTypes()
    {
        write("Plain/Maths.h", "struct FMaths { float Pi; };");
        QCOMPARE(run({"check", path("Plain/Maths.h")}).status, cli::ExitStatus::Done);
        QCOMPARE(run({"check", path("Plain")}).status, cli::ExitStatus::Failed);
    }

    void sarifHasAllThatGitHubRequires()
    {
        write(".git/HEAD", "");
        write("Game/Game.uproject", R"({"EngineAssociation": "{0A1B2C3D-4E5F-6071-8293-A4B5C6D7E8F9}"})");
        write("Game/Content/A.uasset", lfsPointer());
        write("Game/Content/B.uasset", lfsPointer());
        const QJsonValue log =
            QJsonDocument::fromJson(run({"check", path("Game"), "--format", "sarif"}).out)["runs"][0];
        for (const QJsonValue rule : log["tool"]["driver"]["rules"].toArray()) {
            for (const QString field : {"shortDescription", "fullDescription", "help"})
                QVERIFY(!rule[field]["text"].toString().isEmpty());
        }
        QStringList places;
        for (const QJsonValue result : log["results"].toArray()) {
            const QJsonValue place = result["locations"][0]["physicalLocation"];
            places << place["artifactLocation"]["uri"].toString();
            for (const QString field : {"startLine", "startColumn", "endLine", "endColumn"})
                places.last() += ' ' + QString::number(place["region"][field].toInt());
        }
        QCOMPARE(places, QStringList({"Game/Game.uproject 1 1 1 2", "Game/Content/A.uasset 1 1 1 2",
                                      "Game/Source/Lamp.h 3 2 3 31"}));
    }
};

PROPSCOPE_SUITE(StoredFilesTest)

} // namespace propscope::test

#include "StoredFilesTest.moc"
