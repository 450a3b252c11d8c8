#include "core/base/QtText.h"
#include "core/diff/Diff.h"
#include "core/output/uses/RenameOutput.h"
#include "tests/core/uses/LampProject.h"
#include "tests/support/Suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <set>

namespace propscope::test {

class RenamePreviewTest : public QObject {
    Q_OBJECT

    std::expected<RenamePreview, Message> previewOf(Text subject, Text name) const
    {
        return previewRename(*m_index, findSubject(m_index->project(), subject).value(), name);
    }

    static std::string fatesOf(const RenamePreview& preview)
    {
        std::set<std::string> fates;
        for (const UseFate& fate : preview.fates)
            fates.insert(concat(useKindId((*fate.use)->kind), " ", fateId(fate.without), "/", fateId(fate.with)));
        return joined(fates, ", ");
    }

    static std::vector<LiteralFile> lampProjectWith(const QString& from, const QString& to)
    {
        std::vector<LiteralFile> files = lampProject();
        files.front().text = toQString(files.front().text).replace(from, to).toStdString();
        return files;
    }

    UseIndexPtr m_index;

private slots:
    void initTestCase() { m_index = indexOf(lampProject()); }

    void tellsEachFate_data()
    {
        QTest::addColumn<QByteArray>("subject");
        QTest::addColumn<QByteArray>("expected");
        const auto row = [](const char* subject, const char* name, const char* expected) {
            QTest::newRow(name) << QByteArray(subject) << QByteArray(expected);
        };
        row("BP_Street::Glow", "Shine", "code edit/edit, config lost/lost, value lost/kept");
        row("ALamp::Glow", "GLOW", "code edit/edit, config kept/kept, value kept/kept");
        row("ALamp::Glow", "Glow_DEPRECATED", "code edit/edit, config kept/kept, value kept/kept");
        row("FFlicker::Rate", "Speed", "value lost/kept");
        row("BP_Lamp::Heat", "Inner Heat", "value kept/kept");
        row("ALamp", "ASconce", "config lost/lost, value lost/kept, value lost/lost");
        row("ALamp::Count", "Total", "code edit/edit, value lost/lost");
        row("ALamp", "Sconce", "The new name needs the prefix letter too, as in ASconce.");
        row("ALamp", "ATorch", "The engine already knows ATorch by that name.");
        row("ALamp::Glow", "count", "ALamp already has a member called count.");
        row("ALamp::Glow", "Soot", "BP_Lamp already has a member called Soot.");
        row("ALamp::Glow", "Light", "ALamp already has a member called Light.");
        row("ALamp::Glow", "Glow", "ALamp::Glow has that name already.");
        row("ALamp::Tags", "Labels", "AActor::Tags belongs to the engine, so it cannot be renamed.");
        row("ALamp::Glow", "A\"B",
            "\"A\"B\" is no valid name. Give the new name alone, in letters, digits and underscores.");
    }

    void tellsEachFate()
    {
        QFETCH(const QByteArray, subject);
        QFETCH(const QByteArray, expected);
        const auto preview = previewOf(viewOf(subject), QTest::currentDataTag());
        QCOMPARE(preview ? fatesOf(*preview) : preview.error().english(), viewOf(expected));
    }

    void theRedirectKeepsTheValues()
    {
        const RenamePreview preview = previewOf("ALamp::Glow", "Shine").value();
        QCOMPARE(preview.redirect,
                 "+PropertyRedirects=(OldName=\"/Script/G.Lamp.Glow\",NewName=\"/Script/G.Lamp.Shine\")");
        std::vector<LiteralFile> renamed = lampProjectWith("Glow", "Shine");
        const auto valuesOfShine = [&renamed] {
            const UseIndexPtr index = indexOf(renamed);
            return std::ranges::count_if(index->of(subjectOf(index->project(), "ALamp::Shine")),
                                         [](const LinkedUse* use) { return (*use)->kind == UseKind::Value; });
        };
        QCOMPARE(valuesOfShine(), 0);
        renamed.push_back({preview.redirectFile, "[CoreRedirects]\n" + preview.redirect});
        QCOMPARE(valuesOfShine(), 2);
    }

    void anOlderRedirectHasToFollow()
    {
        QVERIFY(previewOf("ALamp::Count", "Total").value().notes.at(0).english().contains("Config/DefaultGame.ini:4"));
        QVERIFY(previewOf("ALamp", "ASconce").value().notes.back().english().contains("change Lamp to Sconce"));
    }

    void aTrackOutlastsItsStructsName()
    {
        std::vector<LiteralFile> files = lampProject();
        const SequenceSpec dusk{"Dusk", {{"Pier", "/Script/G.Lamp", {"Flicker.Rate"}}}};
        files.push_back({"Content/Dusk.uasset", packageOf(dusk).toStdString()});
        const UseIndexPtr index = indexOf(files);
        const auto preview = previewRename(*index, findSubject(index->project(), "FFlicker").value(), "FWaver");
        QCOMPARE(fatesOf(preview.value()), "track kept/kept, value lost/kept");
    }

    void everyFormatHasTheFates()
    {
        const RenamePreview preview = previewOf("ALamp::Glow", "Shine").value();
        const QJsonDocument json = QJsonDocument::fromJson(QByteArray::fromStdString(renameAsJson(*m_index, preview)));
        QCOMPARE(json["redirect"].toString(), toQString(preview.redirect));
        QCOMPARE(json["uses"][0]["fate"].toString(), "lost");
        QVERIFY(renameAsCsv(preview).contains(",3.5,lost,kept\r\n"));
        QVERIFY(renameAsText(m_index->project(), preview).contains("Without a redirect: Lost. With it: Kept."));
    }

    void aDiffTellsWhatARenameCosts()
    {
        const auto lostBy = [this](const QString& from, const QString& to) {
            const UseIndexPtr after = indexOf(lampProjectWith(from, to));
            std::vector<Change> changes = diffProjects(m_index->project(), after->project());
            addRenameCosts(changes, *after);
            std::vector<std::string> lost;
            for (const Change& change : changes) {
                for (const LostValue& value :
                     change.rename ? change.rename->lostValues.value() : std::vector<LostValue>())
                    lost.push_back(concat(value.member, "=", value.value));
            }
            return joined(lost, " ");
        };
        QCOMPARE(lostBy("Glow", "Shine"), "Glow=3.5 Glow=9");
        QCOMPARE(lostBy("Rate", "Speed"), "Flicker.Rate=2");
        QCOMPARE(lostBy("UWick", "UCord"), "Length=2 Length=3");
        QCOMPARE(lostBy("FFlicker", "FWaver"), "Flicker=(Rate=2)");
    }
};

PROPSCOPE_SUITE(RenamePreviewTest)

} // namespace propscope::test

#include "RenamePreviewTest.moc"
