#include "tests/support/Suite.h"
#include "tests/ui/models/SampleSnapshot.h"

namespace propscope::test {

class MatchesTest : public QObject {
    Q_OBJECT

private slots:
    void typingFindsWhatAFreshSearchDoes_data()
    {
        QTest::addColumn<QByteArray>("typed");
        for (const char* typed : {"flicker", "lamp glow", "-glow", "lamp -glow", "type:float", "in:ULamp fl",
                                  "e is:animatable", "efuel", "\"gl ow\""})
            QTest::newRow(typed) << QByteArray(typed);
    }

    void typingFindsWhatAFreshSearchDoes()
    {
        QFETCH(QByteArray, typed);
        ui::MatchesPtr earlier = sampleMatches(projectOf(kSampleHeader));
        const SnapshotPtr snapshot = earlier->sharedSnapshot();
        for (qsizetype length = 1; length <= typed.size(); ++length) {
            const auto query = Query::parse(typed.first(length).toStdString());
            if (!query)
                continue;
            const ui::Matches fresh(snapshot, {*query});
            earlier = std::make_shared<const ui::Matches>(snapshot, fresh.filter(), earlier.get());
            for (const Type& type : snapshot->project()->projectTypes()) {
                QCOMPARE(earlier->countIn(type), fresh.countIn(type));
                QCOMPARE(earlier->findsByName(type), fresh.findsByName(type));
            }
        }
    }
};

PROPSCOPE_SUITE(MatchesTest)

} // namespace propscope::test

#include "MatchesTest.moc"
