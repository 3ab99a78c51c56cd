#include "tests/app/driver/window_driver.h"

namespace dominoscope::testing {

class SideListTest : public QObject {
    Q_OBJECT

    static QListWidgetItem& rowOf(const MainWindow& window, const QString& text) {
        return *window.findChild<Sidebar*>()->findItems(text, Qt::MatchExactly).at(0);
    }

private slots:
    void aGroupFoldsByMouseOrKeyAndStaysSo() {
        WindowDriver driver;
        QVERIFY(rowOf(driver.window, "Trominoes").isHidden() && !rowOf(driver.window, "Ring").isHidden());
        driver.pick("LESSONS");
        QVERIFY(!rowOf(driver.window, "Trominoes").isHidden());
        auto& list = driver.find<Sidebar>("sidebar");
        list.setCurrentItem(&rowOf(driver.window, "EXAMPLES"));
        QTest::keyClick(&list, Qt::Key_Return);
        QVERIFY(rowOf(driver.window, "Ring").isHidden());

        const MainWindow next(driver.path("next"));
        QVERIFY(!rowOf(next, "Trominoes").isHidden() && rowOf(next, "Ring").isHidden());
    }

    void onlyWhatIsInViewGetsItsPicture() {
        WindowDriver driver;
        const auto pictureOf = [&](const char* text) {
            return rowOf(driver.window, text).icon().pixmap(driver.find<Sidebar>("sidebar").iconSize()).toImage();
        };
        const QImage blank = pictureOf("Coloring arguments");
        QTRY_VERIFY(pictureOf("Dead end") != blank);
        QVERIFY(pictureOf("Dead end") != pictureOf("Mutilated chessboard"));
        QCOMPARE(pictureOf("Coloring arguments"), blank);
        driver.pick("LESSONS");
        QTRY_VERIFY_WITH_TIMEOUT(pictureOf("Coloring arguments") != blank, 60'000);
    }
};

DOMINOSCOPE_SUITE(SideListTest)

} // namespace dominoscope::testing

#include "side_list_test.moc"
