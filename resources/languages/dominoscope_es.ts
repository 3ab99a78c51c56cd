<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es_ES">
<context>
    <name>Dominoscope</name>
    <message>
        <source>English</source>
        <comment>the name of this language</comment>
        <extracomment>app/language/language</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>these answer the lesson %1: give its file along with them</source>
        <extracomment>app/input/class_results</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is too large for a hand-in</source>
        <extracomment>app/input/class_results</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not a hand-in</source>
        <extracomment>app/input/class_results</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>give one lesson, not several</source>
        <extracomment>app/input/class_results</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no hand-in among these files</source>
        <extracomment>app/input/class_results</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>skipped %1</source>
        <extracomment>app/input/class_results</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 answers are to questions that the lesson no longer asks</source>
        <comment>%1 answer is to a question that the lesson no longer asks</comment>
        <extracomment>app/input/class_results</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>the document inside this figure is damaged</source>
        <extracomment>app/input/figure_source</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this SVG is damaged: %1</source>
        <extracomment>app/input/figure_source</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this SVG carries no Dominoscope document</source>
        <extracomment>app/input/figure_source</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a hand-in; the class results read it from its file</source>
        <extracomment>app/input/import</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pasted text</source>
        <extracomment>app/input/import</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a pixel of a PBM is 0 or 1</source>
        <extracomment>app/input/picture_source</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this PBM has %1 pixels, which is not its width times its height</source>
        <extracomment>app/input/picture_source</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--free is for rows of symbols; --invert swaps the colors of a picture</source>
        <extracomment>app/input/picture_source</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this picture is damaged, cut short or too large: %1</source>
        <extracomment>app/input/picture_source</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is past the limit of %1 MiB</source>
        <extracomment>app/input/reading</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <extracomment>app/input/reading</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be held in a temporary file: %1</source>
        <extracomment>app/input/reading</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <extracomment>app/input/reading</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be opened: %1</source>
        <extracomment>app/input/reading</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no such file, and the names are crazy:N, castle:N, coloring:ROWSxCOLUMNS, rect:ROWSxCOLUMNS, aztec:N and mutilated:N</source>
        <extracomment>app/input/reading</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an answer needs a judge input of %1</source>
        <extracomment>app/input/reading</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 cells</source>
        <comment>%1 cell</comment>
        <extracomment>app/language/phrases</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 dominoes</source>
        <comment>%1 domino</comment>
        <extracomment>app/language/phrases</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>a picture may have at most %1 pixels a side, and %2 million in all</source>
        <extracomment>app/output/figures/figure</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no step %1; the steps run from 0 to %2</source>
        <extracomment>app/output/figures/figure</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the first step must not come after the last</source>
        <extracomment>app/output/figures/figure</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a turntable needs something in three dimensions, such as castle:6</source>
        <extracomment>app/output/figures/figure</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the document is left out of the figure, since common readers would refuse a file that carries so much; save it separately</source>
        <extracomment>app/output/figures/figure</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1. %2</source>
        <extracomment>app/output/figures/figure</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG picture</source>
        <extracomment>app/output/figures/formats</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <extracomment>app/output/figures/formats</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF drawing</source>
        <extracomment>app/output/figures/formats</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TikZ for LaTeX</source>
        <extracomment>app/output/figures/formats</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <extracomment>app/output/figures/formats</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MP4 video</source>
        <extracomment>app/output/figures/formats</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WebM video</source>
        <extracomment>app/output/figures/formats</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numbered PNG frames</source>
        <extracomment>app/output/figures/formats</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Web page</source>
        <extracomment>app/output/figures/formats</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OBJ model</source>
        <extracomment>app/output/figures/formats</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV of probabilities</source>
        <extracomment>app/output/figures/formats</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file&apos;s name must end in one of %1</source>
        <extracomment>app/output/figures/formats</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a model needs something in three dimensions, such as castle:6</source>
        <extracomment>app/output/figures/formats</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a CSV file holds a table, which this view lacks (try --story probabilities, recurrence or sizes)</source>
        <extracomment>app/output/figures/formats</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a GIF cannot have a clear ground with smooth edges; use a solid one, or PNG frames</source>
        <extracomment>app/output/figures/formats</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a video cannot have a clear ground; use a solid one, or PNG frames</source>
        <extracomment>app/output/figures/formats</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the GIF could not be encoded</source>
        <extracomment>app/output/figures/gif</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model could not be written</source>
        <extracomment>app/output/figures/obj</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at this width the figure is taller than the 200 inches that a page may have</source>
        <extracomment>app/output/figures/pdf</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>removed %1 of an earlier, longer run, from %2 on</source>
        <extracomment>app/output/figures/png</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 frames</source>
        <comment>%1 frame</comment>
        <extracomment>app/output/figures/png</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and any that follow it are from an earlier run or another program, and are left as they are</source>
        <extracomment>app/output/figures/png</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be written; choose a folder that exists and may be written to</source>
        <extracomment>app/output/figures/png</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a length; write a number and cm, mm, in or pt, such as 6cm or 10pt</source>
        <extracomment>app/output/figures/print_size</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the font size must be from 4pt to 100pt</source>
        <extracomment>app/output/figures/print_size</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the width must be at least twice the font size, and at most 200cm</source>
        <extracomment>app/output/figures/print_size</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 steps are thinned to %2</source>
        <extracomment>app/output/figures/shots</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a step or a range; write steps as 0,3,7-9</source>
        <extracomment>app/output/figures/shots</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a storyboard has at most %1 steps</source>
        <extracomment>app/output/figures/shots</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no role &quot;%1&quot;; there are: %2</source>
        <extracomment>app/output/figures/style</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a color; write #rrggbb, or a name such as teal</source>
        <extracomment>app/output/figures/style</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be one of %2</source>
        <extracomment>app/output/figures/style</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be round or square</source>
        <extracomment>app/output/figures/style</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be used: %2</source>
        <extracomment>app/output/figures/style</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this figure is past what pdflatex can hold: %1; export it as PDF and include that, or show less of it</source>
        <extracomment>app/output/figures/tikz</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a cell may have at most %1 points</source>
        <extracomment>app/output/figures/tikz</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has more cells or cubes in view than fit into %1 words of memory</source>
        <extracomment>app/output/figures/tikz</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it needs about %1 words of memory, and the limit is %2</source>
        <extracomment>app/output/figures/tikz</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the dominoes are drawn square, so that pdflatex can hold them all</source>
        <extracomment>app/output/figures/tikz</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a side may have at most %1 points</source>
        <extracomment>app/output/figures/tikz</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it ended early</source>
        <extracomment>app/output/figures/video</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ffmpeg could not write the video: %1</source>
        <extracomment>app/output/figures/video</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>players need even sides, so %1 × %2 is padded to %3 × %4</source>
        <extracomment>app/output/figures/video</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a video needs the program ffmpeg, which is not on the PATH; install it (on Debian or Ubuntu: sudo apt install ffmpeg), or write a GIF</source>
        <extracomment>app/output/figures/video</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this program was built without cgif, so it writes no GIFs; use numbered PNG frames (--frames)</source>
        <extracomment>app/output/figures/without_cgif</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the folder for temporary files, %1, cannot be used (%2); set TMPDIR to one that has room</source>
        <extracomment>app/output/files/scratch_file</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be written (%1); choose a folder that exists, has room and may be written to</source>
        <extracomment>app/output/files/writing</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the task of page %1 cannot be done: %2</source>
        <extracomment>app/output/web/web_lesson</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <extracomment>app/output/worksheets/exercise</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes. Here is a tiling.</source>
        <extracomment>app/output/worksheets/exercise</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the only tiling</source>
        <extracomment>app/output/worksheets/exercise</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can it be tiled?</source>
        <extracomment>app/output/worksheets/exercise</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint in balance</source>
        <extracomment>app/output/worksheets/exercise</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count the tilings</source>
        <extracomment>app/output/worksheets/exercise</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Force the rest</source>
        <extracomment>app/output/worksheets/exercise</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tile with pieces</source>
        <extracomment>app/output/worksheets/exercise</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>app/output/worksheets/exercise</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Medium</source>
        <extracomment>app/output/worksheets/exercise</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard</source>
        <extracomment>app/output/worksheets/exercise</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board shows the proof. The player below steps through it.</source>
        <extracomment>app/output/worksheets/exercise</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1+</source>
        <extracomment>app/output/worksheets/exercise_painter</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>×%1</source>
        <extracomment>app/output/worksheets/exercise_painter</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1–%2</source>
        <extracomment>app/output/worksheets/exercise_painter</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces may turn, but not flip.</source>
        <extracomment>app/output/worksheets/exercise_painter</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces lie only as drawn.</source>
        <extracomment>app/output/worksheets/exercise_painter</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer:</source>
        <extracomment>app/output/worksheets/exercise_painter</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why:</source>
        <extracomment>app/output/worksheets/exercise_painter</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exercise %1, %2, cannot be set: %3</source>
        <extracomment>app/output/worksheets/worksheet</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <extracomment>app/output/worksheets/worksheet</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed %1 · page %2 of %3</source>
        <extracomment>app/output/worksheets/worksheet</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A black disc blocks its cell.</source>
        <extracomment>app/output/worksheets/worksheet</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name: ______________________</source>
        <extracomment>app/output/worksheets/worksheet</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer key: %1</source>
        <extracomment>app/output/worksheets/worksheet</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Domino puzzles</source>
        <extracomment>app/output/worksheets/worksheet</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <extracomment>app/scene/control</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usual</source>
        <extracomment>app/scene/framing</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Front</source>
        <extracomment>app/scene/framing</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>app/scene/framing</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top</source>
        <extracomment>app/scene/framing</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Isometric</source>
        <extracomment>app/scene/framing</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Isometric, back right</source>
        <extracomment>app/scene/framing</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Isometric, back left</source>
        <extracomment>app/scene/framing</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Isometric, front left</source>
        <extracomment>app/scene/framing</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Projection</source>
        <extracomment>app/scene/framing</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether what is farther away looks smaller</source>
        <extracomment>app/scene/framing</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Perspective</source>
        <extracomment>app/scene/framing</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parallel</source>
        <extracomment>app/scene/framing</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accepted</source>
        <extracomment>app/scenes/answer/answer_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 faults</source>
        <comment>%1 fault</comment>
        <extracomment>app/scenes/answer/answer_scene</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>A judge could not read this answer. It is drawn as far as it can be read.</source>
        <extracomment>app/scenes/answer/answer_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer keeps every rule.</source>
        <extracomment>app/scenes/answer/answer_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Case %1 fails</source>
        <extracomment>app/scenes/answer/answer_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Case %1, shown here, is right.</source>
        <extracomment>app/scenes/answer/answer_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in case %2</source>
        <extracomment>app/scenes/answer/answer_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrong cases: %1 of %2.</source>
        <extracomment>app/scenes/answer/answer_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chessboard colors</source>
        <extracomment>app/scenes/board/board_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every domino covers one light and one dark cell</source>
        <extracomment>app/scenes/board/board_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fault lines</source>
        <extracomment>app/scenes/board/board_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grid lines across the whole tiling that cut no piece</source>
        <extracomment>app/scenes/board/board_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole length</source>
        <extracomment>app/scenes/board/board_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw the middle of this long board too</source>
        <extracomment>app/scenes/board/board_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a checker</source>
        <extracomment>app/scenes/board/board_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>blocked</source>
        <extracomment>app/scenes/board/board_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a domino with %1</source>
        <extracomment>app/scenes/board/board_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dark</source>
        <extracomment>app/scenes/board/board_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>light</source>
        <extracomment>app/scenes/board/board_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cell %1: %2</source>
        <extracomment>app/scenes/board/board_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>page</source>
        <extracomment>app/scenes/board/gallery_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From tiling</source>
        <extracomment>app/scenes/board/gallery_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the list begins; tilings are made only when asked for</source>
        <extracomment>app/scenes/board/gallery_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are numbers %1 to %2.</source>
        <extracomment>app/scenes/board/gallery_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise &quot;From tiling&quot; to list more.</source>
        <extracomment>app/scenes/board/gallery_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move a block</source>
        <extracomment>app/scenes/castle/block_tool</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to place the pair in hand, or to lift a block</source>
        <extracomment>app/scenes/castle/block_tool</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next pair</source>
        <extracomment>app/scenes/castle/building_input</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the next unused pair in hand</source>
        <extracomment>app/scenes/castle/building_input</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the table</source>
        <extracomment>app/scenes/castle/building_input</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lift every block</source>
        <extracomment>app/scenes/castle/building_input</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Color numbers</source>
        <extracomment>app/scenes/castle/building_input</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write each cube&apos;s color on it</source>
        <extracomment>app/scenes/castle/building_input</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click or Space: place, or lift · N: next pair · Drag: look around</source>
        <extracomment>app/scenes/castle/building_painting</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrows: move · Shift with Up or Down: higher or lower</source>
        <extracomment>app/scenes/castle/building_painting</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn (R)</source>
        <extracomment>app/scenes/castle/building_painting</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap ends (X)</source>
        <extracomment>app/scenes/castle/building_painting</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cut off</source>
        <extracomment>app/scenes/castle/building_painting</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✕ No room here</source>
        <extracomment>app/scenes/castle/building_painting</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✕ It touches nothing</source>
        <extracomment>app/scenes/castle/building_painting</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sound castle</source>
        <extracomment>app/scenes/castle/building_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every pair is placed, and each color is in one piece.</source>
        <extracomment>app/scenes/castle/building_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not a castle yet</source>
        <extracomment>app/scenes/castle/building_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 blocks to place</source>
        <comment>%1 block to place</comment>
        <extracomment>app/scenes/castle/building_scene</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>So far, each color is in one piece.</source>
        <extracomment>app/scenes/castle/building_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The castle itself is in pieces.</source>
        <extracomment>app/scenes/castle/building_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every pair is placed once, the castle is connected, and so is each color.</source>
        <extracomment>app/scenes/castle/building_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place block (%1, %2) on the table or against a face.</source>
        <extracomment>app/scenes/castle/building_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick an unused pair, or click a block to lift it.</source>
        <extracomment>app/scenes/castle/building_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a block to lift it, and find it a better place.</source>
        <extracomment>app/scenes/castle/building_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: in %2 pieces</source>
        <extracomment>app/scenes/castle/building_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block (%1, %2)</source>
        <extracomment>app/scenes/castle/building_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: placed; click to lift it</source>
        <extracomment>app/scenes/castle/building_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: unused</source>
        <extracomment>app/scenes/castle/building_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table, below %1</source>
        <extracomment>app/scenes/castle/building_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: color %2 at %3</source>
        <extracomment>app/scenes/castle/building_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colors n</source>
        <extracomment>app/scenes/castle/castle_construction</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of colors</source>
        <extracomment>app/scenes/castle/castle_construction</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explore</source>
        <extracomment>app/scenes/castle/castle_construction</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch the construction, or build your own</source>
        <extracomment>app/scenes/castle/castle_construction</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The construction</source>
        <extracomment>app/scenes/castle/castle_construction</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build it yourself</source>
        <extracomment>app/scenes/castle/castle_construction</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy as judge output</source>
        <extracomment>app/scenes/castle/castle_construction</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy your blocks as the contest&apos;s judge takes them</source>
        <extracomment>app/scenes/castle/castle_construction</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block castle</source>
        <extracomment>app/scenes/castle/castle_construction</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place one block for each pair of colors, so that every color is in one piece.</source>
        <extracomment>app/scenes/castle/castle_construction</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>piece %1</source>
        <extracomment>app/scenes/castle/castle_painting</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In front, each color is a column.</source>
        <extracomment>app/scenes/castle/castle_painting</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Behind, each color is a row.</source>
        <extracomment>app/scenes/castle/castle_painting</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>color %1 · block (%2, %3)</source>
        <extracomment>app/scenes/castle/castle_painting</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pace</source>
        <extracomment>app/scenes/castle/castle_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much one step adds</source>
        <extracomment>app/scenes/castle/castle_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block by block</source>
        <extracomment>app/scenes/castle/castle_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer by layer</source>
        <extracomment>app/scenes/castle/castle_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>layer</source>
        <extracomment>app/scenes/castle/castle_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, each pair once.</source>
        <extracomment>app/scenes/castle/castle_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 blocks</source>
        <comment>%1 block</comment>
        <extracomment>app/scenes/castle/castle_scene</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The whole is connected, and so is each color.</source>
        <extracomment>app/scenes/castle/castle_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not a castle</source>
        <extracomment>app/scenes/castle/castle_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It stands on its wide side, so z counts downward.</source>
        <extracomment>app/scenes/castle/castle_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wide empty gaps are drawn narrow. Click a cube for its true coordinates.</source>
        <extracomment>app/scenes/castle/castle_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One color</source>
        <extracomment>app/scenes/castle/castle_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep one color solid and turn the others to glass</source>
        <extracomment>app/scenes/castle/castle_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <extracomment>app/scenes/castle/castle_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From layer</source>
        <extracomment>app/scenes/castle/castle_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut away the layers of lower z</source>
        <extracomment>app/scenes/castle/castle_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To layer</source>
        <extracomment>app/scenes/castle/castle_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut away the layers of higher z</source>
        <extracomment>app/scenes/castle/castle_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Front and back</source>
        <extracomment>app/scenes/castle/castle_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show both sides, next to each other</source>
        <extracomment>app/scenes/castle/castle_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layers apart</source>
        <extracomment>app/scenes/castle/castle_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lift the layers off one another</source>
        <extracomment>app/scenes/castle/castle_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocks to come</source>
        <extracomment>app/scenes/castle/castle_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the blocks that are not placed yet as glass</source>
        <extracomment>app/scenes/castle/castle_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triangle of pairs</source>
        <extracomment>app/scenes/castle/castle_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One tile for each block; point at either to find the other</source>
        <extracomment>app/scenes/castle/castle_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block (%1, %2): color %3 at %4</source>
        <extracomment>app/scenes/castle/castle_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Color %1 is a row behind and a column in front. Its own block (%1, %1) joins them into an L.</source>
        <extracomment>app/scenes/castle/castle_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each color&apos;s own block joins its column to its row.</source>
        <extracomment>app/scenes/castle/castle_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each color is a column in front and a row behind, joined by its own block. Turn the castle to see.</source>
        <extracomment>app/scenes/castle/castle_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is one block for each pair of colors. Each color must end up in one piece.</source>
        <extracomment>app/scenes/castle/castle_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up to line %1: the blocks that start at z = %2.</source>
        <extracomment>app/scenes/castle/castle_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 puts color %2 at %3 and color %4 at %5.</source>
        <extracomment>app/scenes/castle/castle_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer %1 pairs color %1 with every color: a row behind, and the foot of each column.</source>
        <extracomment>app/scenes/castle/castle_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer %1 pairs color %1 with every color up to itself: a new row behind, and those columns one taller.</source>
        <extracomment>app/scenes/castle/castle_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block (%1, %1) ends the row of color %1 and tops its column, which joins the two.</source>
        <extracomment>app/scenes/castle/castle_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block (%1, %2) starts the column of color %1, and adds to the row of color %2 behind.</source>
        <extracomment>app/scenes/castle/castle_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block (%1, %2) makes the column of color %1 taller, and adds to the row of color %2 behind.</source>
        <extracomment>app/scenes/castle/castle_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 can be solved and checked, but not drawn</source>
        <extracomment>app/scenes/catalog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Case</source>
        <extracomment>app/scenes/catalog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which of the input&apos;s %1 cases is shown</source>
        <extracomment>app/scenes/catalog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board, %1 × %2</source>
        <extracomment>app/scenes/catalog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw on it, and pick what to explore. The view follows each stroke.</source>
        <extracomment>app/scenes/catalog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board</source>
        <extracomment>app/scenes/catalog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer</source>
        <extracomment>app/scenes/catalog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>part</source>
        <extracomment>app/scenes/checkers/patterns_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 checkers are needed</source>
        <extracomment>app/scenes/checkers/patterns_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board has %1 patterns, and a checker costs at most one. While a pattern is left, forcing cannot finish.</source>
        <extracomment>app/scenes/checkers/patterns_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a cell to try other checkers.</source>
        <extracomment>app/scenes/checkers/patterns_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the first %1 are kept here. Click a cell to try others.</source>
        <extracomment>app/scenes/checkers/patterns_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checker</source>
        <extracomment>app/scenes/checkers/patterns_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can fewer than %1 checkers ever leave exactly one tiling? Patterns of + and − say no.</source>
        <extracomment>app/scenes/checkers/patterns_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So a pattern is left that is 0 under every checker. Around each free cell, such as %1, it still adds up to 0.</source>
        <extracomment>app/scenes/checkers/patterns_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No forced domino can take the last sign, so forcing never finishes. With fewer than %1 checkers there is never exactly one tiling.</source>
        <extracomment>app/scenes/checkers/patterns_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cell %1 has one free neighbor left, %2, which must therefore hold 0. Their domino leaves a pattern behind.</source>
        <extracomment>app/scenes/checkers/patterns_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>add up to 0</source>
        <extracomment>app/scenes/checkers/patterns_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>forced</source>
        <extracomment>app/scenes/checkers/patterns_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pattern 1: + and − take turns along the diagonal. Around any cell, such as %1, the neighbors add up to 0.</source>
        <extracomment>app/scenes/checkers/patterns_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pattern %1 is the last. Each reaches further along the top row than those before, so none is made of the others.</source>
        <extracomment>app/scenes/checkers/patterns_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pattern %1 runs down from column %1 and bounces off the edges. Around any cell, such as %2, the neighbors add up to 0.</source>
        <extracomment>app/scenes/checkers/patterns_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The checker at %1 lies on no pattern, and costs nothing: %2.</source>
        <extracomment>app/scenes/checkers/patterns_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The checker at %1 lies on just this pattern, which is lost: %2.</source>
        <extracomment>app/scenes/checkers/patterns_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The checker at %1 lies on two patterns, a + and a −. Keep only their sum, which is 0 there: %2.</source>
        <extracomment>app/scenes/checkers/patterns_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 patterns are left</source>
        <comment>%1 pattern is left</comment>
        <extracomment>app/scenes/checkers/patterns_story</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>holds %1, and around it is %2</source>
        <extracomment>app/scenes/checkers/patterns_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 checkers are left.</source>
        <comment>%1 checker is left.</comment>
        <extracomment>app/scenes/checkers/placing_story</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Too many checkers</source>
        <extracomment>app/scenes/checkers/placing_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only %1 are allowed. Click one to take it back.</source>
        <extracomment>app/scenes/checkers/placing_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exactly one tiling!</source>
        <extracomment>app/scenes/checkers/placing_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No tiling</source>
        <extracomment>app/scenes/checkers/placing_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Many tilings</source>
        <extracomment>app/scenes/checkers/placing_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No checker is left. Click one to take it back.</source>
        <extracomment>app/scenes/checkers/placing_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A checker is wasted, so more will not help: see &quot;Why n are needed&quot;.</source>
        <extracomment>app/scenes/checkers/placing_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start over</source>
        <extracomment>app/scenes/checkers/placing_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take all checkers back</source>
        <extracomment>app/scenes/checkers/placing_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a cell to place a checker. A cell with only one free neighbor starts the forcing.</source>
        <extracomment>app/scenes/checkers/placing_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>checkers are placed on a square of 2 × 2 or more; open crazy:8</source>
        <extracomment>app/scenes/checkers/placing_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>white</source>
        <extracomment>app/scenes/coloring/balance_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>black</source>
        <extracomment>app/scenes/coloring/balance_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not painted</source>
        <extracomment>app/scenes/coloring/balance_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>row %1</source>
        <extracomment>app/scenes/coloring/balance_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>column %1</source>
        <extracomment>app/scenes/coloring/balance_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random board</source>
        <extracomment>app/scenes/coloring/coloring_construction</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A seeded board of any size that can be painted</source>
        <extracomment>app/scenes/coloring/coloring_construction</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows</source>
        <extracomment>app/scenes/coloring/coloring_construction</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes a random board with this many rows</source>
        <extracomment>app/scenes/coloring/coloring_construction</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns</source>
        <extracomment>app/scenes/coloring/coloring_construction</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes a random board with this many columns</source>
        <extracomment>app/scenes/coloring/coloring_construction</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <extracomment>app/scenes/coloring/coloring_construction</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same seed gives the same board</source>
        <extracomment>app/scenes/coloring/coloring_construction</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The contest&apos;s cases</source>
        <extracomment>app/scenes/coloring/coloring_construction</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sample input, a case at a time</source>
        <extracomment>app/scenes/coloring/coloring_construction</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch the solution, or paint by hand</source>
        <extracomment>app/scenes/coloring/coloring_construction</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The solution</source>
        <extracomment>app/scenes/coloring/coloring_construction</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint it yourself</source>
        <extracomment>app/scenes/coloring/coloring_construction</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two-colored dominoes</source>
        <extracomment>app/scenes/coloring/coloring_construction</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint each domino half white and half black, so that every row and column is in balance.</source>
        <extracomment>app/scenes/coloring/coloring_construction</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In balance</source>
        <extracomment>app/scenes/coloring/painting_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every row and column has as many white cells as black.</source>
        <extracomment>app/scenes/coloring/painting_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a half to paint it white, again for black.</source>
        <extracomment>app/scenes/coloring/painting_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out of balance</source>
        <extracomment>app/scenes/coloring/painting_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer is −1.</source>
        <extracomment>app/scenes/coloring/painting_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The margins count white minus black. All must be 0.</source>
        <extracomment>app/scenes/coloring/painting_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>group</source>
        <extracomment>app/scenes/coloring/solution_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No painting: −1</source>
        <extracomment>app/scenes/coloring/solution_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can be balanced</source>
        <extracomment>app/scenes/coloring/solution_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in %2. Every row and column ends at 0.</source>
        <extracomment>app/scenes/coloring/solution_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 groups</source>
        <comment>%1 group</comment>
        <extracomment>app/scenes/coloring/solution_scene</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Half of the covered cells in %1 must be white. Count them.</source>
        <extracomment>app/scenes/coloring/solution_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cell %1 is covered: that makes %2 in %3.</source>
        <extracomment>app/scenes/coloring/solution_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no domino to paint, so every line is in balance.</source>
        <extracomment>app/scenes/coloring/solution_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each domino gets a white and a black half. The margins count white minus black.</source>
        <extracomment>app/scenes/coloring/solution_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last domino cancels the one before it: every row and column is in balance.</source>
        <extracomment>app/scenes/coloring/solution_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The upright domino at %1 gets white on top, so %2 is one white ahead.</source>
        <extracomment>app/scenes/coloring/solution_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The flat domino at %1 gets white on the left, so %2 is one white ahead.</source>
        <extracomment>app/scenes/coloring/solution_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next one, at %1, gets black on top: the two cancel in %2 and the row below.</source>
        <extracomment>app/scenes/coloring/solution_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next one, at %1, gets black on the left: the two cancel in %2 and the next.</source>
        <extracomment>app/scenes/coloring/solution_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>flat</source>
        <extracomment>app/scenes/coloring/solution_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>upright</source>
        <extracomment>app/scenes/coloring/solution_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from above</source>
        <extracomment>app/scenes/coloring/solution_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from the left</source>
        <extracomment>app/scenes/coloring/solution_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>going down</source>
        <extracomment>app/scenes/coloring/solution_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>going right</source>
        <extracomment>app/scenes/coloring/solution_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 flat</source>
        <extracomment>app/scenes/coloring/solution_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 upright</source>
        <extracomment>app/scenes/coloring/solution_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 from above</source>
        <extracomment>app/scenes/coloring/solution_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 from the left</source>
        <extracomment>app/scenes/coloring/solution_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1 has %2 covered cells, an even number.</source>
        <extracomment>app/scenes/coloring/solution_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column %1 has %2 covered cells, an even number.</source>
        <extracomment>app/scenes/coloring/solution_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>down</source>
        <extracomment>app/scenes/coloring/solution_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>right</source>
        <extracomment>app/scenes/coloring/solution_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All their dominoes go %1, so each finds a partner.</source>
        <extracomment>app/scenes/coloring/solution_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Less %1, the %2 going %3 are even too, and pair up.</source>
        <extracomment>app/scenes/coloring/solution_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> and </source>
        <extracomment>app/scenes/coloring/solution_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of covered cells in %1 is %2, which is odd, so they cannot be half white and half black.</source>
        <extracomment>app/scenes/coloring/solution_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the construction</source>
        <extracomment>app/scenes/crazy/crazy_construction</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One answer for every n</source>
        <extracomment>app/scenes/crazy/crazy_construction</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find your own</source>
        <extracomment>app/scenes/crazy/crazy_construction</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An empty board, and n checkers to place</source>
        <extracomment>app/scenes/crazy/crazy_construction</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2 allowed</source>
        <extracomment>app/scenes/crazy/crazy_construction</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 checkers</source>
        <comment>%1 checker</comment>
        <extracomment>app/scenes/crazy/crazy_construction</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Size n</source>
        <extracomment>app/scenes/crazy/crazy_construction</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The side of the board</source>
        <extracomment>app/scenes/crazy/crazy_construction</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crazy domino</source>
        <extracomment>app/scenes/crazy/crazy_construction</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place at most n checkers so that the other cells have exactly one tiling. Click a cell to try.</source>
        <extracomment>app/scenes/crazy/crazy_construction</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try it yourself</source>
        <extracomment>app/scenes/explore/stories</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Have a go at this question</source>
        <extracomment>app/scenes/explore/stories</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the answer</source>
        <extracomment>app/scenes/explore/stories</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask</source>
        <extracomment>app/scenes/explore/stories</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try</source>
        <extracomment>app/scenes/explore/stories</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch</source>
        <extracomment>app/scenes/explore/stories</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to ask, try or watch on this board</source>
        <extracomment>app/scenes/explore/stories</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing to show</source>
        <extracomment>app/scenes/explore/stories</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Must there be a fault line?</source>
        <extracomment>app/scenes/explore/story_list</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How likely is each domino?</source>
        <extracomment>app/scenes/explore/story_list</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why are n checkers needed?</source>
        <extracomment>app/scenes/explore/story_list</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the recurrence</source>
        <extracomment>app/scenes/explore/story_list</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pack it yourself</source>
        <extracomment>app/scenes/explore/story_list</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block it yourself</source>
        <extracomment>app/scenes/explore/story_list</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jam it yourself</source>
        <extracomment>app/scenes/explore/story_list</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mix them yourself</source>
        <extracomment>app/scenes/explore/story_list</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place the checkers</source>
        <extracomment>app/scenes/explore/story_list</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own coloring</source>
        <extracomment>app/scenes/explore/story_list</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Force it yourself</source>
        <extracomment>app/scenes/explore/story_list</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip by hand</source>
        <extracomment>app/scenes/explore/story_list</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How a computer tiles</source>
        <extracomment>app/scenes/explore/story_list</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A random tiling</source>
        <extracomment>app/scenes/explore/story_list</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two tilings overlaid</source>
        <extracomment>app/scenes/explore/story_list</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heights in 3D</source>
        <extracomment>app/scenes/explore/story_list</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shuffling, animated</source>
        <extracomment>app/scenes/explore/story_list</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gomory&apos;s cycle</source>
        <extracomment>app/scenes/explore/story_list</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Golomb&apos;s induction</source>
        <extracomment>app/scenes/explore/story_list</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 left to cover.</source>
        <extracomment>app/scenes/explore/try_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every cell is covered, but the tray has pieces that must be used.</source>
        <extracomment>app/scenes/explore/try_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every cell is covered.</source>
        <extracomment>app/scenes/explore/try_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces left over</source>
        <extracomment>app/scenes/explore/try_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiled!</source>
        <extracomment>app/scenes/explore/try_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>app/scenes/explore/try_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show a forced move, or else a safe one</source>
        <extracomment>app/scenes/explore/try_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where did I go wrong?</source>
        <extracomment>app/scenes/explore/try_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back to the first move that made a tiling impossible</source>
        <extracomment>app/scenes/explore/try_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lift all that you laid</source>
        <extracomment>app/scenes/explore/try_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nowhere: the rest can still be tiled.</source>
        <extracomment>app/scenes/explore/try_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No move is safe: the rest cannot be tiled. Ask where it went wrong.</source>
        <extracomment>app/scenes/explore/try_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only this %1 can cover cell %2.</source>
        <extracomment>app/scenes/explore/try_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is forced, but this %1 on cell %2 is safe.</source>
        <extracomment>app/scenes/explore/try_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nowhere: this board never had a tiling.</source>
        <extracomment>app/scenes/explore/try_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your move number %1, outlined, was the mistake.</source>
        <extracomment>app/scenes/explore/try_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It can be done with %2. You have chosen %1.</source>
        <extracomment>app/scenes/forcing_sets/force_it_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forced, but with too many</source>
        <extracomment>app/scenes/forcing_sets/force_it_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forced!</source>
        <extracomment>app/scenes/forcing_sets/force_it_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody can do it with fewer than %1.</source>
        <extracomment>app/scenes/forcing_sets/force_it_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No tiling is left</source>
        <extracomment>app/scenes/forcing_sets/force_it_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lift a domino.</source>
        <extracomment>app/scenes/forcing_sets/force_it_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose</source>
        <extracomment>app/scenes/forcing_sets/force_it_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take your dominoes back</source>
        <extracomment>app/scenes/forcing_sets/force_it_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click as few dominoes as you can, so that they force all the others.</source>
        <extracomment>app/scenes/forcing_sets/force_it_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag across two cells to lay a domino. Lay as few as you can that force all the others.</source>
        <extracomment>app/scenes/forcing_sets/force_it_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Force</source>
        <extracomment>app/scenes/forcing_sets/forcing_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One given tiling, or whichever takes the fewest dominoes</source>
        <extracomment>app/scenes/forcing_sets/forcing_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This tiling</source>
        <extracomment>app/scenes/forcing_sets/forcing_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any tiling</source>
        <extracomment>app/scenes/forcing_sets/forcing_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiling</source>
        <extracomment>app/scenes/forcing_sets/forcing_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wave</source>
        <extracomment>app/scenes/forcing_sets/forcing_set_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 dominoes are enough</source>
        <comment>%1 domino is enough</comment>
        <extracomment>app/scenes/forcing_sets/forcing_set_story</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The rest of this tiling follows, and fewer will not do.</source>
        <extracomment>app/scenes/forcing_sets/forcing_set_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rest follows. No tiling of this board can be forced with fewer.</source>
        <extracomment>app/scenes/forcing_sets/forcing_set_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None is needed</source>
        <extracomment>app/scenes/forcing_sets/forcing_set_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board has only one tiling.</source>
        <extracomment>app/scenes/forcing_sets/forcing_set_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How few of these dominoes must be laid, so that all the others are forced?</source>
        <extracomment>app/scenes/forcing_sets/forcing_set_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How few dominoes must be laid, so that exactly one tiling is left?</source>
        <extracomment>app/scenes/forcing_sets/forcing_set_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The dominoes on each of these %1 separate cycles could slide along it, so at least %1 must be laid.</source>
        <comment>The dominoes on this cycle could slide along it, so at least %1 must be laid.</comment>
        <extracomment>app/scenes/forcing_sets/forcing_set_story</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Choose the domino ★ on each cycle. Then nothing can slide any more.</source>
        <extracomment>app/scenes/forcing_sets/forcing_set_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lay only this domino. It forces all the others.</source>
        <extracomment>app/scenes/forcing_sets/forcing_set_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lay only these %1 dominoes. They force all the others.</source>
        <extracomment>app/scenes/forcing_sets/forcing_set_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 dominoes ★ force all the others, and fewer cannot.</source>
        <extracomment>app/scenes/forcing_sets/forcing_set_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every domino was forced, with none laid first.</source>
        <extracomment>app/scenes/forcing_sets/forcing_set_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The one domino ★ forces all the others.</source>
        <extracomment>app/scenes/forcing_sets/forcing_set_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cell %1 has one free neighbor left, so it must pair with %2.</source>
        <extracomment>app/scenes/forcing_sets/forcing_set_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>★ chosen</source>
        <extracomment>app/scenes/forcing_sets/forcing_set_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on a cycle</source>
        <extracomment>app/scenes/forcing_sets/forcing_set_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 loops</source>
        <comment>%1 loop</comment>
        <extracomment>app/scenes/many_tilings/double_story</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The two tilings have %1 in common.</source>
        <extracomment>app/scenes/many_tilings/double_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The longest loop runs through %1.</source>
        <extracomment>app/scenes/many_tilings/double_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shared dominoes</source>
        <extracomment>app/scenes/many_tilings/double_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those that both tilings have</source>
        <extracomment>app/scenes/many_tilings/double_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One random tiling. Each domino joins two cells.</source>
        <extracomment>app/scenes/many_tilings/double_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A second one, drawn with no regard to the first.</source>
        <extracomment>app/scenes/many_tilings/double_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two tilings are the same, so they make no loop.</source>
        <extracomment>app/scenes/many_tilings/double_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each cell is joined once by each tiling. Where the two differ, their dominoes close up into %1.</source>
        <extracomment>app/scenes/many_tilings/double_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>longest loop</source>
        <extracomment>app/scenes/many_tilings/double_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>other loops</source>
        <extracomment>app/scenes/many_tilings/double_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in both tilings</source>
        <extracomment>app/scenes/many_tilings/double_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 flips</source>
        <comment>%1 flip</comment>
        <extracomment>app/scenes/many_tilings/flip_path_story</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No shorter way leads from the one tiling to the other.</source>
        <extracomment>app/scenes/many_tilings/flip_path_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No way by flips</source>
        <extracomment>app/scenes/many_tilings/flip_path_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can flips turn this tiling into the next one?</source>
        <extracomment>app/scenes/many_tilings/flip_path_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two tilings are the same.</source>
        <extracomment>app/scenes/many_tilings/flip_path_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each flip moves the height of one corner by 4. Moving each only toward its goal is shortest.</source>
        <extracomment>app/scenes/many_tilings/flip_path_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip %1 of %2 turns the pair at %3.</source>
        <extracomment>app/scenes/many_tilings/flip_path_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two tilings differ by a slide around the %1 at %2, and no flip changes that.</source>
        <extracomment>app/scenes/many_tilings/flip_path_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fixed domino</source>
        <extracomment>app/scenes/many_tilings/flip_path_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hole</source>
        <extracomment>app/scenes/many_tilings/flip_path_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <extracomment>app/scenes/many_tilings/flip_path_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <extracomment>app/scenes/many_tilings/flip_path_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flips</source>
        <extracomment>app/scenes/many_tilings/flip_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No pair can turn.</source>
        <extracomment>app/scenes/many_tilings/flip_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 pairs can turn.</source>
        <comment>%1 pair can turn.</comment>
        <extracomment>app/scenes/many_tilings/flip_story</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Flip</source>
        <extracomment>app/scenes/many_tilings/flip_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairs that can turn</source>
        <extracomment>app/scenes/many_tilings/flip_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark every 2 × 2 block of two dominoes</source>
        <extracomment>app/scenes/many_tilings/flip_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>app/scenes/many_tilings/flip_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No two dominoes fill a 2 × 2 block, so there is nothing to flip.</source>
        <extracomment>app/scenes/many_tilings/flip_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two dominoes that fill a 2 × 2 block can turn together: a flip. Click one.</source>
        <extracomment>app/scenes/many_tilings/flip_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All tilings</source>
        <extracomment>app/scenes/many_tilings/gallery_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those that begin with the same domino stand together.</source>
        <extracomment>app/scenes/many_tilings/gallery_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>differs from the one before</source>
        <extracomment>app/scenes/many_tilings/gallery_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the only tiling.</source>
        <extracomment>app/scenes/many_tilings/gallery_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are %1 tilings: %2 with a flat domino on cell %3, and %4 with an upright one.</source>
        <extracomment>app/scenes/many_tilings/gallery_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this board has no tiling</source>
        <extracomment>app/scenes/many_tilings/gallery_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no tiling</source>
        <extracomment>app/scenes/many_tilings/probability_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>every tiling</source>
        <extracomment>app/scenes/many_tilings/probability_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>some tilings, but under 0.0001% of all</source>
        <extracomment>app/scenes/many_tilings/probability_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>over 99.9999% of all tilings, but not in every one</source>
        <extracomment>app/scenes/many_tilings/probability_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1% of all tilings</source>
        <extracomment>app/scenes/many_tilings/probability_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How likely</source>
        <extracomment>app/scenes/many_tilings/probability_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lay a domino to see how far its influence reaches. Checked: each cell&apos;s four chances add up to 1.</source>
        <extracomment>app/scenes/many_tilings/probability_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From afar, a cell shows its likeliest domino.</source>
        <extracomment>app/scenes/many_tilings/probability_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Percentages, close up</source>
        <extracomment>app/scenes/many_tilings/probability_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write each domino&apos;s chance on it</source>
        <extracomment>app/scenes/many_tilings/probability_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each lozenge is the share of tilings with a domino across it. Only 0 means never, and only 100 always.</source>
        <extracomment>app/scenes/many_tilings/probability_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The domino on %1 and %2 is in %3</source>
        <extracomment>app/scenes/many_tilings/probability_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of its tilings</source>
        <extracomment>app/scenes/many_tilings/sample_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lattice paths</source>
        <extracomment>app/scenes/many_tilings/sample_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paths from left to right that never meet, and tell the whole tiling</source>
        <extracomment>app/scenes/many_tilings/sample_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A path crosses every domino but the north ones. Paths never meet, and here there %1.</source>
        <extracomment>app/scenes/many_tilings/sample_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>are %1</source>
        <comment>is %1</comment>
        <extracomment>app/scenes/many_tilings/sample_story</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Along a domino&apos;s side the height goes up 1 with a dark cell on the left, and down 1 with a light one.</source>
        <extracomment>app/scenes/many_tilings/sample_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>order</source>
        <extracomment>app/scenes/many_tilings/shuffling_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Domino shuffling</source>
        <extracomment>app/scenes/many_tilings/shuffling_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Destroy, slide, create: each round turns a random tiling into one of the next larger diamond.</source>
        <extracomment>app/scenes/many_tilings/shuffling_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start with an empty 2 × 2 block: the diamond of order 1.</source>
        <extracomment>app/scenes/many_tilings/shuffling_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order %1, slide: every domino moves one cell its own way, and the diamond grows.</source>
        <extracomment>app/scenes/many_tilings/shuffling_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order 1, create: a coin fills the block with two dominoes, flat or upright.</source>
        <extracomment>app/scenes/many_tilings/shuffling_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order %1, create: a coin fills each of the %2 empty 2 × 2 blocks, flat or upright.</source>
        <extracomment>app/scenes/many_tilings/shuffling_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order %1, destroy: no two dominoes face each other, so all stay.</source>
        <extracomment>app/scenes/many_tilings/shuffling_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order %1, destroy: two dominoes that face each other would collide, so %2.</source>
        <extracomment>app/scenes/many_tilings/shuffling_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 pairs go</source>
        <comment>%1 pair goes</comment>
        <extracomment>app/scenes/many_tilings/shuffling_story</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>shuffling grows Aztec diamonds, and this board is not one; open aztec:12</source>
        <extracomment>app/scenes/many_tilings/shuffling_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stepped surface</source>
        <extracomment>app/scenes/many_tilings/surface_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each domino lies at its height. A flip lifts or lowers one pair.</source>
        <extracomment>app/scenes/many_tilings/surface_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cell %1: height %2</source>
        <extracomment>app/scenes/many_tilings/surface_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a surface takes boards of up to %1; shading by height has no limit</source>
        <extracomment>app/scenes/many_tilings/surface_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shuffle</source>
        <extracomment>app/scenes/many_tilings/tiling_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show another uniformly random tiling</source>
        <extracomment>app/scenes/many_tilings/tiling_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same seed gives the same tiling everywhere</source>
        <extracomment>app/scenes/many_tilings/tiling_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which tiling</source>
        <extracomment>app/scenes/many_tilings/tiling_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random</source>
        <extracomment>app/scenes/many_tilings/tiling_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another random</source>
        <extracomment>app/scenes/many_tilings/tiling_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lowest</source>
        <extracomment>app/scenes/many_tilings/tiling_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Highest</source>
        <extracomment>app/scenes/many_tilings/tiling_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lowest tiling: no other is lower at any corner.</source>
        <extracomment>app/scenes/many_tilings/tiling_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The highest tiling: no other is higher at any corner.</source>
        <extracomment>app/scenes/many_tilings/tiling_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every tiling was equally likely. This one was drawn by %1.</source>
        <extracomment>app/scenes/many_tilings/tiling_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heights</source>
        <extracomment>app/scenes/many_tilings/tiling_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thurston&apos;s height at each corner</source>
        <extracomment>app/scenes/many_tilings/tiling_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shade by height</source>
        <extracomment>app/scenes/many_tilings/tiling_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Color each domino by how high it lies</source>
        <extracomment>app/scenes/many_tilings/tiling_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arctic circle</source>
        <extracomment>app/scenes/many_tilings/tiling_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outside it, a large diamond&apos;s tiling is almost surely frozen</source>
        <extracomment>app/scenes/many_tilings/tiling_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heights are many-valued here: a walk around the hole at %1 comes back %2 higher or lower.</source>
        <extracomment>app/scenes/many_tilings/tiling_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>low</source>
        <extracomment>app/scenes/many_tilings/tiling_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>high</source>
        <extracomment>app/scenes/many_tilings/tiling_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>north</source>
        <extracomment>app/scenes/many_tilings/tiling_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>south</source>
        <extracomment>app/scenes/many_tilings/tiling_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>east</source>
        <extracomment>app/scenes/many_tilings/tiling_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>west</source>
        <extracomment>app/scenes/many_tilings/tiling_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>half</source>
        <extracomment>app/scenes/optima/best_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>blocked, to leave no room</source>
        <extracomment>app/scenes/optima/best_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A search shows it, with no short reason</source>
        <extracomment>app/scenes/optima/best_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a piece that counts</source>
        <extracomment>app/scenes/optima/best_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shaded</source>
        <extracomment>app/scenes/optima/bound_layer</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in a part that needs %1</source>
        <extracomment>app/scenes/optima/bound_layer</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in a place for a piece</source>
        <extracomment>app/scenes/optima/bound_layer</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pieces in all</source>
        <extracomment>app/scenes/optima/goal_choice</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fewest %1</source>
        <extracomment>app/scenes/optima/goal_choice</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most %1</source>
        <extracomment>app/scenes/optima/goal_choice</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best is</source>
        <extracomment>app/scenes/optima/goal_choice</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a tiling should have the most or the fewest of</source>
        <extracomment>app/scenes/optima/goal_choice</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score: %1</source>
        <extracomment>app/scenes/optima/try_best_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a cell to block it, and again to free it</source>
        <extracomment>app/scenes/optima/try_best_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A piece still fits here.</source>
        <extracomment>app/scenes/optima/try_best_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where is there room?</source>
        <extracomment>app/scenes/optima/try_best_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show a place where a piece still fits</source>
        <extracomment>app/scenes/optima/try_best_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is this the best?</source>
        <extracomment>app/scenes/optima/try_best_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare your score with the best, without giving it away</source>
        <extracomment>app/scenes/optima/try_best_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take off all that you put on</source>
        <extracomment>app/scenes/optima/try_best_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Case %1</source>
        <extracomment>app/scenes/pieces/case_pictures</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>case</source>
        <extracomment>app/scenes/pieces/case_tree_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So there is no tiling.</source>
        <extracomment>app/scenes/pieces/case_tree_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>! forced</source>
        <extracomment>app/scenes/pieces/case_tree_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>supposed, with its case</source>
        <extracomment>app/scenes/pieces/case_tree_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing covers it</source>
        <extracomment>app/scenes/pieces/case_tree_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cases, each to a dead end</source>
        <extracomment>app/scenes/pieces/case_tree_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>step</source>
        <extracomment>app/scenes/pieces/cut_count_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Always a fault line</source>
        <extracomment>app/scenes/pieces/cut_count_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fault line</source>
        <extracomment>app/scenes/pieces/cut_count_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a line that must cut</source>
        <extracomment>app/scenes/pieces/cut_count_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a line and its fewest cuts</source>
        <extracomment>app/scenes/pieces/cut_count_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown</source>
        <extracomment>app/scenes/pieces/fault_free_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fault-free tiling</source>
        <extracomment>app/scenes/pieces/fault_free_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search was cut short before it found a tiling without a fault line.</source>
        <extracomment>app/scenes/pieces/fault_free_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A search of all tilings found a fault line in each.</source>
        <extracomment>app/scenes/pieces/fault_free_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In this tiling, every grid line across the board cuts a piece.</source>
        <extracomment>app/scenes/pieces/fault_free_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This tiling has no fault line.</source>
        <extracomment>app/scenes/pieces/fault_free_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>This tiling has %1 fault lines. Does every tiling have one?</source>
        <comment>This tiling has %1 fault line. Does every tiling have one?</comment>
        <extracomment>app/scenes/pieces/fault_free_story</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>a fault line crosses the whole board, so first lift what lies on it</source>
        <extracomment>app/scenes/pieces/fault_free_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the search was cut short before it reached a tiling</source>
        <extracomment>app/scenes/pieces/fault_free_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fault line is a grid line across the whole board that cuts no piece.</source>
        <extracomment>app/scenes/pieces/fault_free_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>level</source>
        <extracomment>app/scenes/pieces/golomb_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiled by induction</source>
        <extracomment>app/scenes/pieces/golomb_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in %2. Click a cell to make it the missing one.</source>
        <extracomment>app/scenes/pieces/golomb_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 L trominoes</source>
        <comment>%1 L tromino</comment>
        <extracomment>app/scenes/pieces/golomb_story</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 levels</source>
        <comment>%1 level</comment>
        <extracomment>app/scenes/pieces/golomb_story</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Move the missing cell</source>
        <extracomment>app/scenes/pieces/golomb_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × %1</source>
        <extracomment>app/scenes/pieces/golomb_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This %1 square lacks one cell. L trominoes can tile it, whichever cell that is.</source>
        <extracomment>app/scenes/pieces/golomb_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A 2 × 2 square that lacks one cell is itself an L tromino. Every square is done, so the board is tiled.</source>
        <extracomment>app/scenes/pieces/golomb_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A 2 × 2 square that lacks one cell is itself an L tromino.</source>
        <extracomment>app/scenes/pieces/golomb_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One quarter of this %1 square lacks a cell. A tromino in the middle takes a cell from each of the others, and leaves four %2 squares of the same kind.</source>
        <extracomment>app/scenes/pieces/golomb_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>free</source>
        <extracomment>app/scenes/pieces/golomb_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>covered at step %1, on level %2</source>
        <extracomment>app/scenes/pieces/golomb_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Golomb&apos;s induction needs a square with a side of 2, 4, 8, … or 1,024, and one cell missing</source>
        <extracomment>app/scenes/pieces/golomb_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>No tiling leaves any of the %1 cells that are struck out now. Each was tried on its own.</source>
        <comment>No tiling leaves the %1 cell that is struck out now, for a reason of its own.</comment>
        <extracomment>app/scenes/pieces/left_cell_scene</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Click a cell for its tiling, or for the proof that there is none.</source>
        <extracomment>app/scenes/pieces/left_cell_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>can be left</source>
        <extracomment>app/scenes/pieces/left_cell_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>struck out</source>
        <extracomment>app/scenes/pieces/left_cell_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>? not known</source>
        <extracomment>app/scenes/pieces/left_cell_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which cell can be left?</source>
        <extracomment>app/scenes/pieces/left_cell_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which cell can be left when %1 cover the others?</source>
        <extracomment>app/scenes/pieces/left_cell_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>That strikes out %1 cells.</source>
        <comment>That strikes out %1 cell.</comment>
        <extracomment>app/scenes/pieces/left_cell_scene</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That strikes out %1 more cells.</source>
        <comment>That strikes out %1 more cell.</comment>
        <extracomment>app/scenes/pieces/left_cell_scene</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>must be plain</source>
        <extracomment>app/scenes/pieces/left_cell_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be shaded</source>
        <extracomment>app/scenes/pieces/left_cell_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a tiling</source>
        <extracomment>app/scenes/pieces/left_cell_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cell that is left</source>
        <extracomment>app/scenes/pieces/left_cell_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be left</source>
        <extracomment>app/scenes/pieces/left_cell_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not known</source>
        <extracomment>app/scenes/pieces/left_cell_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <extracomment>app/scenes/pieces/own_colors_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chessboard</source>
        <extracomment>app/scenes/pieces/own_colors_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upright stripes</source>
        <extracomment>app/scenes/pieces/own_colors_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level stripes</source>
        <extracomment>app/scenes/pieces/own_colors_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diagonals /</source>
        <extracomment>app/scenes/pieces/own_colors_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diagonals \</source>
        <extracomment>app/scenes/pieces/own_colors_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocks of 2 × 2</source>
        <extracomment>app/scenes/pieces/own_colors_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lattice</source>
        <extracomment>app/scenes/pieces/own_colors_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own</source>
        <extracomment>app/scenes/pieces/own_colors_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no coloring was found that is a proof. The board may have a tiling, or need a proof by cases</source>
        <extracomment>app/scenes/pieces/own_colors_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not a proof</source>
        <extracomment>app/scenes/pieces/own_colors_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A proof: no tiling</source>
        <extracomment>app/scenes/pieces/own_colors_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Color some cells, or pick a pattern. Can you find colors that the pieces cannot cover?</source>
        <extracomment>app/scenes/pieces/own_colors_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> So there is no tiling.</source>
        <extracomment>app/scenes/pieces/own_colors_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pattern</source>
        <extracomment>app/scenes/pieces/own_colors_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Color the whole board</source>
        <extracomment>app/scenes/pieces/own_colors_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brush</source>
        <extracomment>app/scenes/pieces/own_colors_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The color that the brush puts on</source>
        <extracomment>app/scenes/pieces/own_colors_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colors</source>
        <extracomment>app/scenes/pieces/own_colors_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many colors a pattern takes in turn</source>
        <extracomment>app/scenes/pieces/own_colors_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a proof for me</source>
        <extracomment>app/scenes/pieces/own_colors_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put on the simplest coloring that the program finds</source>
        <extracomment>app/scenes/pieces/own_colors_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board&apos;s cells</source>
        <extracomment>app/scenes/pieces/own_colors_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a piece can cover</source>
        <extracomment>app/scenes/pieces/own_colors_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These add up to the board</source>
        <extracomment>app/scenes/pieces/own_colors_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> The search for more was cut short.</source>
        <extracomment>app/scenes/pieces/piece_gallery_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> without a fault line</source>
        <extracomment>app/scenes/pieces/piece_gallery_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, up to symmetry</source>
        <extracomment>app/scenes/pieces/piece_gallery_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>There are %1 tilings</source>
        <comment>There is %1 tiling</comment>
        <extracomment>app/scenes/pieces/piece_gallery_story</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>this board has no tiling without a fault line</source>
        <extracomment>app/scenes/pieces/piece_gallery_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up to symmetry</source>
        <extracomment>app/scenes/pieces/piece_gallery_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out tilings that are another&apos;s turned or mirrored copy</source>
        <extracomment>app/scenes/pieces/piece_gallery_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only without a fault line</source>
        <extracomment>app/scenes/pieces/piece_gallery_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out tilings that a grid line runs through</source>
        <extracomment>app/scenes/pieces/piece_gallery_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The only tiling of %1 by %2: a search of all other ways found none.</source>
        <extracomment>app/scenes/pieces/piece_proof_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tiling of %1 by %2.</source>
        <extracomment>app/scenes/pieces/piece_proof_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another tiling of %1 by %2. Any piece that it shares with the first is pale.</source>
        <extracomment>app/scenes/pieces/piece_proof_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tiling of %1 by %2. It is not the only one.</source>
        <extracomment>app/scenes/pieces/piece_proof_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No cell is left to cover.</source>
        <extracomment>app/scenes/pieces/piece_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can %1 cover %2?</source>
        <extracomment>app/scenes/pieces/piece_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>these %1 cells</source>
        <comment>this %1 cell</comment>
        <extracomment>app/scenes/pieces/piece_scene</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source> up to symmetry</source>
        <extracomment>app/scenes/pieces/piece_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 tiling</source>
        <extracomment>app/scenes/pieces/piece_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 tilings</source>
        <extracomment>app/scenes/pieces/piece_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>laid by hand</source>
        <extracomment>app/scenes/pieces/piece_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn</source>
        <extracomment>app/scenes/pieces/piece_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the piece in hand clockwise</source>
        <extracomment>app/scenes/pieces/piece_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the piece in hand over</source>
        <extracomment>app/scenes/pieces/piece_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>app/scenes/pieces/piece_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the tray&apos;s next piece</source>
        <extracomment>app/scenes/pieces/piece_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search for up to %1 s</source>
        <extracomment>app/scenes/pieces/piece_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the search more time</source>
        <extracomment>app/scenes/pieces/piece_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, laid by hand</source>
        <extracomment>app/scenes/pieces/piece_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This tiling has</source>
        <extracomment>app/scenes/pieces/piece_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row</source>
        <extracomment>app/scenes/pieces/removal_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the cell that is left</source>
        <extracomment>app/scenes/pieces/removal_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column</source>
        <extracomment>app/scenes/pieces/removal_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <extracomment>app/scenes/pieces/removal_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without cell %1.</source>
        <extracomment>app/scenes/pieces/removal_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the map</source>
        <extracomment>app/scenes/pieces/removal_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the cell back</source>
        <extracomment>app/scenes/pieces/removal_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <extracomment>app/scenes/pieces/side_figure</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>and %1 more</source>
        <extracomment>app/scenes/pieces/side_figure</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of each</source>
        <extracomment>app/scenes/pieces/weight_figure</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board adds up to %1</source>
        <extracomment>app/scenes/pieces/weight_figure</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a piece covers</source>
        <extracomment>app/scenes/pieces/weight_figure</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under one piece: %1</source>
        <extracomment>app/scenes/pieces/weight_figure</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Totals that %1 pieces can cover</source>
        <extracomment>app/scenes/pieces/weight_figure</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Totals that the pieces can cover</source>
        <extracomment>app/scenes/pieces/weight_figure</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag it around with the pointer (V).</source>
        <extracomment>app/scenes/pieces/weight_proof_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pieces</source>
        <extracomment>app/scenes/pieces/weight_proof_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cells of each piece</source>
        <extracomment>app/scenes/pieces/weight_proof_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>path</source>
        <extracomment>app/scenes/proofs/augmenting_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tiling is found</source>
        <extracomment>app/scenes/proofs/augmenting_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A greedy start lays %1, and paths add %2 more.</source>
        <extracomment>app/scenes/proofs/augmenting_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A computer needs no luck: it lays dominoes anywhere, then mends the gaps.</source>
        <extracomment>app/scenes/proofs/augmenting_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greedy start: each free cell takes its right or lower neighbor, if that is free.</source>
        <extracomment>app/scenes/proofs/augmenting_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A path runs from the gap at %1 along %2 to the gap at %3: an augmenting path.</source>
        <extracomment>app/scenes/proofs/augmenting_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each domino on the path shifts by one cell, and one more fits.</source>
        <extracomment>app/scenes/proofs/augmenting_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No gap is left.</source>
        <extracomment>app/scenes/proofs/augmenting_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No path joins the gaps that are left, so no more fit.</source>
        <extracomment>app/scenes/proofs/augmenting_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Color the cells like a chessboard. Wherever a domino lies, it covers one light and one dark cell.</source>
        <extracomment>app/scenes/proofs/counting_layer</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each domino covers two cells, so any number of dominoes cover an even number.</source>
        <extracomment>app/scenes/proofs/counting_layer</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 light</source>
        <extracomment>app/scenes/proofs/counting_layer</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 dark</source>
        <extracomment>app/scenes/proofs/counting_layer</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>too many</source>
        <extracomment>app/scenes/proofs/counting_layer</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>missing</source>
        <extracomment>app/scenes/proofs/counting_layer</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step numbers</source>
        <extracomment>app/scenes/proofs/forced_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number the forced dominoes, on the cell that forced each</source>
        <extracomment>app/scenes/proofs/forced_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forcing covers the board, so this is the only tiling.</source>
        <extracomment>app/scenes/proofs/forced_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dead end: cell %1 has no free neighbor, so no domino can cover it.</source>
        <extracomment>app/scenes/proofs/forced_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is forced yet: every free cell has a choice.</source>
        <extracomment>app/scenes/proofs/forced_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forcing stalls after %1, with %2 left.</source>
        <extracomment>app/scenes/proofs/forced_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>chosen, with %1</source>
        <extracomment>app/scenes/proofs/forced_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>forced, with %1</source>
        <extracomment>app/scenes/proofs/forced_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>flat, from light</source>
        <extracomment>app/scenes/proofs/forcing_layer</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from dark</source>
        <extracomment>app/scenes/proofs/forcing_layer</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>upright, from light</source>
        <extracomment>app/scenes/proofs/forcing_layer</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wave 1</source>
        <extracomment>app/scenes/proofs/forcing_layer</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>arc</source>
        <extracomment>app/scenes/proofs/gomory_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gomory&apos;s cycle tiles it</source>
        <extracomment>app/scenes/proofs/gomory_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colors alternate along the tour, so a dark and a light gap leave stretches of even length.</source>
        <extracomment>app/scenes/proofs/gomory_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can the rest be tiled, wherever the dark and the light gap are?</source>
        <extracomment>app/scenes/proofs/gomory_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This closed tour visits every cell once. The gaps cut it into stretches of even length.</source>
        <extracomment>app/scenes/proofs/gomory_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dominoes laid end to end fill each stretch exactly.</source>
        <extracomment>app/scenes/proofs/gomory_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stretch %1 has %2, so dominoes follow the tour with none left over.</source>
        <extracomment>app/scenes/proofs/gomory_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the cell marked ▲ has no free neighbor at all</source>
        <extracomment>app/scenes/proofs/obstruction_layer</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the %1 cells marked ▲ have only %2 between them</source>
        <extracomment>app/scenes/proofs/obstruction_layer</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 neighbors ○</source>
        <comment>%1 neighbor ○</comment>
        <extracomment>app/scenes/proofs/obstruction_layer</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>crowded cells</source>
        <extracomment>app/scenes/proofs/obstruction_layer</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>their neighbors</source>
        <extracomment>app/scenes/proofs/obstruction_layer</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip the cycle</source>
        <extracomment>app/scenes/proofs/proof_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go from one tiling to the other</source>
        <extracomment>app/scenes/proofs/proof_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells forced next</source>
        <extracomment>app/scenes/proofs/proof_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ring each cell that has only one free neighbor</source>
        <extracomment>app/scenes/proofs/proof_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What forced what</source>
        <extracomment>app/scenes/proofs/proof_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An arrow from each domino to the cell that it hemmed in</source>
        <extracomment>app/scenes/proofs/proof_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dominoes in every tiling</source>
        <extracomment>app/scenes/proofs/proof_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shown in gray with an = sign, once forcing has stalled</source>
        <extracomment>app/scenes/proofs/proof_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairs in no tiling</source>
        <extracomment>app/scenes/proofs/proof_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A wall between neighbors that are never one domino</source>
        <extracomment>app/scenes/proofs/proof_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Color by</source>
        <extracomment>app/scenes/proofs/proof_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the color of a forced domino stands for</source>
        <extracomment>app/scenes/proofs/proof_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wave</source>
        <extracomment>app/scenes/proofs/proof_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orientation</source>
        <extracomment>app/scenes/proofs/proof_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Direction and parity</source>
        <extracomment>app/scenes/proofs/proof_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cell %1 must pair with %2. Every domino was forced, so this is the only tiling.</source>
        <extracomment>app/scenes/proofs/proof_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No cell is free, so there is nothing to add.</source>
        <extracomment>app/scenes/proofs/proof_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cell with only one free neighbor has no choice. Can you see one?</source>
        <extracomment>app/scenes/proofs/proof_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can dominoes cover these %1?</source>
        <extracomment>app/scenes/proofs/proof_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forcing stalls: every free cell has a choice. So there is no tiling or there are many, but not just one.</source>
        <extracomment>app/scenes/proofs/proof_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No tiling. %1</source>
        <extracomment>app/scenes/proofs/proof_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most that fit is %1, with %2 left over.</source>
        <extracomment>app/scenes/proofs/proof_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No tiling: %1.</source>
        <extracomment>app/scenes/proofs/proof_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here is one way to finish the tiling.</source>
        <extracomment>app/scenes/proofs/proof_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These %1 lie end to end on a cycle, so each can slide along it by one cell.</source>
        <extracomment>app/scenes/proofs/proof_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sliding the dominoes along the cycle gives a second tiling. The dashes show the other one.</source>
        <extracomment>app/scenes/proofs/proof_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left over</source>
        <extracomment>app/scenes/proofs/proof_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>= in every tiling</source>
        <extracomment>app/scenes/proofs/proof_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the other tiling</source>
        <extracomment>app/scenes/proofs/proof_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>forced at step %1, in wave %2</source>
        <extracomment>app/scenes/proofs/proof_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next term</source>
        <extracomment>app/scenes/recurrence/guess_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recurrence</source>
        <extracomment>app/scenes/recurrence/guess_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find</source>
        <extracomment>app/scenes/recurrence/guess_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to work out</source>
        <extracomment>app/scenes/recurrence/guess_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your turn</source>
        <extracomment>app/scenes/recurrence/guess_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right!</source>
        <extracomment>app/scenes/recurrence/guess_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not yet</source>
        <extracomment>app/scenes/recurrence/guess_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is a(%1)?</source>
        <extracomment>app/scenes/recurrence/guess_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split on how the left end is covered, or look for a rule in the table.</source>
        <extracomment>app/scenes/recurrence/guess_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your answer</source>
        <extracomment>app/scenes/recurrence/guess_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number that this value is multiplied by</source>
        <extracomment>app/scenes/recurrence/guess_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yours</source>
        <extracomment>app/scenes/recurrence/guess_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which whole number goes in the box?</source>
        <extracomment>app/scenes/recurrence/guess_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which whole numbers go in the boxes? They may be negative or 0.</source>
        <extracomment>app/scenes/recurrence/guess_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the numbers, so that the rule gives every value of the table.</source>
        <extracomment>app/scenes/recurrence/guess_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no strip of this height has a tiling</source>
        <extracomment>app/scenes/recurrence/guess_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 ragged ends in all.</source>
        <comment>%1 ragged end in all.</comment>
        <extracomment>app/scenes/recurrence/recurrence_story</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %1 more ways.</source>
        <comment>And %1 more way.</comment>
        <extracomment>app/scenes/recurrence/recurrence_story</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Values</source>
        <extracomment>app/scenes/recurrence/recurrence_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table has at most so many</source>
        <extracomment>app/scenes/recurrence/recurrence_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>equation</source>
        <extracomment>app/scenes/recurrence/recurrence_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No length has a tiling</source>
        <extracomment>app/scenes/recurrence/recurrence_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A recurrence of order %1</source>
        <extracomment>app/scenes/recurrence/recurrence_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proved for every n from %1 on.</source>
        <extracomment>app/scenes/recurrence/recurrence_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The height of the strip</source>
        <extracomment>app/scenes/recurrence/strip_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of the %2 cases</source>
        <extracomment>app/scenes/sizes/refusal_pictures</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board may go on where it is gray.</source>
        <extracomment>app/scenes/sizes/refusal_pictures</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a part of the board is shown.</source>
        <extracomment>app/scenes/sizes/refusal_pictures</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not even the first lines can be covered.</source>
        <extracomment>app/scenes/sizes/refusal_pictures</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What can stick out past length %1</source>
        <extracomment>app/scenes/sizes/refusal_pictures</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of the %2 ways</source>
        <extracomment>app/scenes/sizes/refusal_pictures</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The outlined row is repeated.</source>
        <extracomment>app/scenes/sizes/rule_picture</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The outlined column is repeated.</source>
        <extracomment>app/scenes/sizes/rule_picture</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The outlined lines are repeated.</source>
        <extracomment>app/scenes/sizes/rule_picture</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both lines are repeated equally often.</source>
        <extracomment>app/scenes/sizes/rule_picture</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <extracomment>app/scenes/sizes/rule_picture</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not proved</source>
        <extracomment>app/scenes/sizes/rule_picture</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows: %1 = %2 + %3 × %4</source>
        <extracomment>app/scenes/sizes/rule_picture</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns: %1 = %2 + %3 × %4</source>
        <extracomment>app/scenes/sizes/rule_picture</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, with only a few of the copies</source>
        <extracomment>app/scenes/sizes/rule_picture</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 fails as %2 does</source>
        <extracomment>app/scenes/sizes/rule_picture</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the rule</source>
        <extracomment>app/scenes/sizes/ruled_board_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds for a whole class of sizes</source>
        <extracomment>app/scenes/sizes/ruled_board_scene</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a first tiling</source>
        <extracomment>app/scenes/sizes/size_table</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>grown from a smaller one</source>
        <extracomment>app/scenes/sizes/size_table</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no: the area</source>
        <extracomment>app/scenes/sizes/size_table</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no: a coloring</source>
        <extracomment>app/scenes/sizes/size_table</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no: cases</source>
        <extracomment>app/scenes/sizes/size_table</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no: the ends stay ragged</source>
        <extracomment>app/scenes/sizes/size_table</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none seen, not proved</source>
        <extracomment>app/scenes/sizes/size_table</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>open</source>
        <extracomment>app/scenes/sizes/size_table</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grow</source>
        <extracomment>app/scenes/sizes/sizes_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which lines of the board are repeated</source>
        <extracomment>app/scenes/sizes/sizes_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both ways</source>
        <extracomment>app/scenes/sizes/sizes_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As a square</source>
        <extracomment>app/scenes/sizes/sizes_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeat row</source>
        <extracomment>app/scenes/sizes/sizes_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or click it in the picture</source>
        <extracomment>app/scenes/sizes/sizes_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeat column</source>
        <extracomment>app/scenes/sizes/sizes_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>middle</source>
        <extracomment>app/scenes/sizes/sizes_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pick a size first</source>
        <extracomment>app/scenes/sizes/sizes_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open this size as a board</source>
        <extracomment>app/scenes/sizes/sizes_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See all of it, cell by cell</source>
        <extracomment>app/scenes/sizes/sizes_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>class</source>
        <extracomment>app/scenes/sizes/sizes_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table fills as the sizes are settled.</source>
        <extracomment>app/scenes/sizes/sizes_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: yes. %2</source>
        <extracomment>app/scenes/sizes/sizes_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: no. %2</source>
        <extracomment>app/scenes/sizes/sizes_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such size: the smallest is %1.</source>
        <extracomment>app/scenes/sizes/sizes_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. %2</source>
        <extracomment>app/scenes/sizes/sizes_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which sizes can be tiled? Click one in the table, or play the proof.</source>
        <extracomment>app/scenes/sizes/sizes_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which sizes can be tiled?</source>
        <extracomment>app/scenes/sizes/sizes_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type any size, such as 2013</source>
        <extracomment>app/scenes/sizes/sizes_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show M</source>
        <extracomment>app/scenes/sizes/sizes_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show N</source>
        <extracomment>app/scenes/sizes/sizes_story</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select</source>
        <extracomment>app/tools/annotating</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag an annotation to move it. A double click changes it, and Delete removes it</source>
        <extracomment>app/tools/annotating</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <extracomment>app/tools/annotating</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag from a cell or cube to where the words should stand</source>
        <extracomment>app/tools/annotating</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label</source>
        <extracomment>app/tools/annotating</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a cell or cube to write on it</source>
        <extracomment>app/tools/annotating</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrow</source>
        <extracomment>app/tools/annotating</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag from one cell or cube to another</source>
        <extracomment>app/tools/annotating</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outline</source>
        <extracomment>app/tools/annotating</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag over cells to outline them. A drag from inside adds cells, and a click takes one out</source>
        <extracomment>app/tools/annotating</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tint</source>
        <extracomment>app/tools/annotating</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag over cells to tint them. A drag from inside adds cells, and a click takes one out</source>
        <extracomment>app/tools/annotating</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Color</source>
        <extracomment>app/tools/color</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag over cells to color them, and again to make them plain</source>
        <extracomment>app/tools/color</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eraser</source>
        <extracomment>app/tools/eraser</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free cells and lift what lies on them</source>
        <extracomment>app/tools/eraser</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill</source>
        <extracomment>app/tools/fill</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block or free a whole connected area</source>
        <extracomment>app/tools/fill</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag across two cells to lay a domino. Click a domino to lift it</source>
        <extracomment>app/tools/lay</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to lay the piece in hand, or to lift one</source>
        <extracomment>app/tools/lay</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to lay the piece in hand, or to lift one. T turns it and X flips it</source>
        <extracomment>app/tools/lay</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to lay the piece in hand, or to lift one. T turns it</source>
        <extracomment>app/tools/lay</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lay</source>
        <extracomment>app/tools/lay</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lay a domino or a piece, or lift one</source>
        <extracomment>app/tools/lay</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark</source>
        <extracomment>app/tools/mark</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a cell to mark it, and again to take the mark off</source>
        <extracomment>app/tools/mark</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint</source>
        <extracomment>app/tools/paint</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a half to paint it white, again for black, and again for bare</source>
        <extracomment>app/tools/paint</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slide a piece</source>
        <extracomment>app/tools/probe</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag the piece around and watch its count</source>
        <extracomment>app/tools/probe</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rectangle</source>
        <extracomment>app/tools/rectangle</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block or free a rectangle</source>
        <extracomment>app/tools/rectangle</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pointer</source>
        <extracomment>app/tools/tools</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to move the view</source>
        <extracomment>app/tools/tools</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cases</source>
        <extracomment>app/ui/answer/answer_lists</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each case with its verdict</source>
        <extracomment>app/ui/answer/answer_lists</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faults</source>
        <extracomment>app/ui/answer/answer_lists</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a fault to go to it</source>
        <extracomment>app/ui/answer/answer_lists</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer&apos;s text; click the picture to find a line</source>
        <extracomment>app/ui/answer/answer_lists</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <extracomment>app/ui/answer/answer_lists</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input</source>
        <extracomment>app/ui/answer/answer_session</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget</source>
        <extracomment>app/ui/answer/answer_session</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Judge the answer without an input</source>
        <extracomment>app/ui/answer/answer_session</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reload when the file changes</source>
        <extracomment>app/ui/answer/answer_session</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch the file</source>
        <extracomment>app/ui/answer/answer_session</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit, run, look: the view follows your program&apos;s output</source>
        <extracomment>app/ui/answer/answer_session</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Watch the answer&apos;s file</source>
        <extracomment>app/ui/answer/answer_session</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading</source>
        <extracomment>app/ui/answer/answer_session</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no text in it.</source>
        <extracomment>app/ui/answer/answer_session</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open…</source>
        <extracomment>app/ui/answer/answer_session</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the %1</source>
        <extracomment>app/ui/answer/answer_session</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <extracomment>app/ui/answer/answer_session</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste the %1</source>
        <extracomment>app/ui/answer/answer_session</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clipboard holds no text.</source>
        <extracomment>app/ui/answer/answer_session</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the example&apos;s</source>
        <extracomment>app/ui/answer/answer_session</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in the document</source>
        <extracomment>app/ui/answer/answer_session</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is the input. Now open, paste or drop the answer.</source>
        <extracomment>app/ui/answer/answer_session</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a judge input of %1</source>
        <extracomment>app/ui/answer/answer_session</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking</source>
        <extracomment>app/ui/answer/answer_session</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pasted answer</source>
        <extracomment>app/ui/answer/answer_session</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: %2.</source>
        <extracomment>app/ui/answer/answer_session</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture is of an earlier answer.</source>
        <extracomment>app/ui/answer/answer_watcher</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reloaded %1</source>
        <extracomment>app/ui/answer/answer_watcher</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reloading</source>
        <extracomment>app/ui/answer/answer_watcher</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be judged just now (%1). This is the last answer that could be.</source>
        <extracomment>app/ui/answer/answer_watcher</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file ends early, and may still be being written. This is the answer from before.</source>
        <extracomment>app/ui/answer/answer_watcher</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show it anyway</source>
        <extracomment>app/ui/answer/answer_watcher</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick each answer that is right.</source>
        <extracomment>app/ui/authoring/choice_editor</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer %1 is right</source>
        <extracomment>app/ui/authoring/choice_editor</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This answer is right</source>
        <extracomment>app/ui/authoring/choice_editor</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer %1</source>
        <extracomment>app/ui/authoring/choice_editor</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the student can pick</source>
        <extracomment>app/ui/authoring/choice_editor</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reply %1</source>
        <extracomment>app/ui/authoring/choice_editor</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a student who picks it is told</source>
        <extracomment>app/ui/authoring/choice_editor</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your reply to it, if any</source>
        <extracomment>app/ui/authoring/choice_editor</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solving…</source>
        <extracomment>app/ui/authoring/lesson_editor</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not solved</source>
        <extracomment>app/ui/authoring/lesson_editor</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It will be when a student needs it.</source>
        <extracomment>app/ui/authoring/lesson_editor</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This task cannot be done</source>
        <extracomment>app/ui/authoring/lesson_editor</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It can be done</source>
        <extracomment>app/ui/authoring/lesson_editor</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every right answer counts.</source>
        <extracomment>app/ui/authoring/lesson_editor</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New page</source>
        <extracomment>app/ui/authoring/lesson_editor</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate the page</source>
        <extracomment>app/ui/authoring/lesson_editor</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the page</source>
        <extracomment>app/ui/authoring/lesson_editor</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My lesson</source>
        <extracomment>app/ui/authoring/lesson_editor</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the page</source>
        <extracomment>app/ui/authoring/lesson_editor</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a page</source>
        <extracomment>app/ui/authoring/lesson_editor</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Question</source>
        <extracomment>app/ui/authoring/page_bar</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit what the student sees first</source>
        <extracomment>app/ui/authoring/page_bar</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reason</source>
        <extracomment>app/ui/authoring/page_bar</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit what is shown after the try. It has its own view, colors and annotations</source>
        <extracomment>app/ui/authoring/page_bar</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand out</source>
        <extracomment>app/ui/authoring/page_bar</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As a web page, or on paper</source>
        <extracomment>app/ui/authoring/page_bar</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try this page</source>
        <extracomment>app/ui/authoring/page_bar</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See and answer it as a student will</source>
        <extracomment>app/ui/authoring/page_bar</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the student sees first. The tools edit this page.</source>
        <extracomment>app/ui/authoring/page_bar</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This page has no reason yet. Any change here gives it one.</source>
        <extracomment>app/ui/authoring/page_bar</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is shown after the try, there on the student&apos;s own board.</source>
        <extracomment>app/ui/authoring/page_bar</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is shown after the try, with annotations of its own.</source>
        <extracomment>app/ui/authoring/page_bar</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page title</source>
        <extracomment>app/ui/authoring/page_form</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The page&apos;s heading</source>
        <extracomment>app/ui/authoring/page_form</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the class reads</source>
        <extracomment>app/ui/authoring/page_form</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hint, if they ask for one</source>
        <extracomment>app/ui/authoring/page_form</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own words after the try</source>
        <extracomment>app/ui/authoring/page_form</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Task</source>
        <extracomment>app/ui/authoring/page_form</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the student does on this page</source>
        <extracomment>app/ui/authoring/page_form</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show a reason</source>
        <extracomment>app/ui/authoring/page_form</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After the try. Reason, above the board, edits its picture</source>
        <extracomment>app/ui/authoring/page_form</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play it from the start</source>
        <extracomment>app/ui/authoring/page_form</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Otherwise the reason shows its last step</source>
        <extracomment>app/ui/authoring/page_form</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the student&apos;s board</source>
        <extracomment>app/ui/authoring/page_form</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Otherwise the reason is shown on the page&apos;s board</source>
        <extracomment>app/ui/authoring/page_form</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answers</source>
        <extracomment>app/ui/authoring/page_form</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page</source>
        <extracomment>app/ui/authoring/page_form</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The student</source>
        <extracomment>app/ui/authoring/page_form</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Has no task</source>
        <extracomment>app/ui/authoring/page_form</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lesson</source>
        <extracomment>app/ui/authoring/page_list</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lesson&apos;s title</source>
        <extracomment>app/ui/authoring/page_list</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pages</source>
        <extracomment>app/ui/authoring/page_list</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a page to move it</source>
        <extracomment>app/ui/authoring/page_list</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ New page</source>
        <extracomment>app/ui/authoring/page_list</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an empty page after this one</source>
        <extracomment>app/ui/authoring/page_list</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the page earlier</source>
        <extracomment>app/ui/authoring/page_list</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the page later</source>
        <extracomment>app/ui/authoring/page_list</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate</source>
        <extracomment>app/ui/authoring/page_list</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put a copy after this page</source>
        <extracomment>app/ui/authoring/page_list</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <extracomment>app/ui/authoring/page_list</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the page out</source>
        <extracomment>app/ui/authoring/page_list</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untitled</source>
        <extracomment>app/ui/authoring/page_list</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its task cannot be done</source>
        <extracomment>app/ui/authoring/page_list</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <extracomment>app/ui/canvas/annotation_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change</source>
        <extracomment>app/ui/canvas/annotation_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words</source>
        <extracomment>app/ui/canvas/annotation_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it says</source>
        <extracomment>app/ui/canvas/annotation_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is math, in TeX</source>
        <extracomment>app/ui/canvas/annotation_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TikZ gets it between dollar signs, and other formats as nearly as plain text can</source>
        <extracomment>app/ui/canvas/annotation_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These follow the figure&apos;s theme and style</source>
        <extracomment>app/ui/canvas/annotation_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ink</source>
        <extracomment>app/ui/canvas/annotation_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red</source>
        <extracomment>app/ui/canvas/annotation_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue</source>
        <extracomment>app/ui/canvas/annotation_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Green</source>
        <extracomment>app/ui/canvas/annotation_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Amber</source>
        <extracomment>app/ui/canvas/annotation_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Violet</source>
        <extracomment>app/ui/canvas/annotation_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only at some steps</source>
        <extracomment>app/ui/canvas/annotation_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Otherwise it shows at every step</source>
        <extracomment>app/ui/canvas/annotation_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From step</source>
        <extracomment>app/ui/canvas/annotation_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first step that shows it</source>
        <extracomment>app/ui/canvas/annotation_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To step</source>
        <extracomment>app/ui/canvas/annotation_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last step that shows it</source>
        <extracomment>app/ui/canvas/annotation_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <extracomment>app/ui/canvas/annotation_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs %1.</source>
        <extracomment>app/ui/canvas/annotation_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A figure has at most %1 annotations.</source>
        <extracomment>app/ui/canvas/annotator</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move an annotation</source>
        <extracomment>app/ui/canvas/annotator</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change an annotation</source>
        <extracomment>app/ui/canvas/annotator</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete an annotation</source>
        <extracomment>app/ui/canvas/annotator</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No Qt 3D with OpenGL 3.3 here: the painter draws this.</source>
        <extracomment>app/ui/canvas/canvas</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrows move · Space uses the tool · Shift drags · Esc ends</source>
        <extracomment>app/ui/canvas/canvas</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a number and press Enter</source>
        <extracomment>app/ui/lessons/answer_entry</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check</source>
        <extracomment>app/ui/lessons/answer_entry</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Judge your answer</source>
        <extracomment>app/ui/lessons/answer_entry</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick this answer</source>
        <extracomment>app/ui/lessons/answer_entry</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lesson as a we&amp;b page…</source>
        <extracomment>app/ui/lessons/class_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One file that opens on any phone or computer, with no network</source>
        <extracomment>app/ui/lessons/class_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the lesson</source>
        <extracomment>app/ui/lessons/class_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand &amp;in…</source>
        <extracomment>app/ui/lessons/class_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save your name and answers in a file for your teacher</source>
        <extracomment>app/ui/lessons/class_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the lesson &amp;over…</source>
        <extracomment>app/ui/lessons/class_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget all answers, for the next student or class</source>
        <extracomment>app/ui/lessons/class_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class res&amp;ults…</source>
        <extracomment>app/ui/lessons/class_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the hand-ins of a class, and judge them</source>
        <extracomment>app/ui/lessons/class_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the hand-ins</source>
        <extracomment>app/ui/lessons/class_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand-ins and lessons (*.dominohandin* *.dominolesson);;All files (*)</source>
        <extracomment>app/ui/lessons/class_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That was the last page. Your answers are kept.</source>
        <extracomment>app/ui/lessons/class_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand in…</source>
        <extracomment>app/ui/lessons/class_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Making the web page</source>
        <extracomment>app/ui/lessons/class_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand in</source>
        <extracomment>app/ui/lessons/class_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save…</source>
        <extracomment>app/ui/lessons/class_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your name</source>
        <extracomment>app/ui/lessons/class_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As your teacher knows you</source>
        <extracomment>app/ui/lessons/class_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Handing in</source>
        <extracomment>app/ui/lessons/class_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget the answers on every page of this lesson?</source>
        <extracomment>app/ui/lessons/class_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget them</source>
        <extracomment>app/ui/lessons/class_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Judging</source>
        <extracomment>app/ui/lessons/class_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A nudge in the right direction</source>
        <extracomment>app/ui/lessons/lesson_panel</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show me</source>
        <extracomment>app/ui/lessons/lesson_panel</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put a right answer on the board</source>
        <extracomment>app/ui/lessons/lesson_panel</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why?</source>
        <extracomment>app/ui/lessons/lesson_panel</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See the reason</source>
        <extracomment>app/ui/lessons/lesson_panel</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <extracomment>app/ui/lessons/lesson_panel</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start this page afresh</source>
        <extracomment>app/ui/lessons/lesson_panel</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again</source>
        <extracomment>app/ui/lessons/lesson_panel</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back to the question, and to your answer</source>
        <extracomment>app/ui/lessons/lesson_panel</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>app/ui/lessons/lesson_panel</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the lesson and keep the board</source>
        <extracomment>app/ui/lessons/lesson_panel</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The page before (Page Up)</source>
        <extracomment>app/ui/lessons/lesson_panel</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on (Page Down)</source>
        <extracomment>app/ui/lessons/lesson_panel</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another</source>
        <extracomment>app/ui/lessons/lesson_panel</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · %2&#xa0;of&#xa0;%3</source>
        <extracomment>app/ui/lessons/lesson_panel</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <extracomment>app/ui/lessons/lesson_panel</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sources:</source>
        <extracomment>app/ui/lessons/lesson_panel</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish</source>
        <extracomment>app/ui/lessons/lesson_panel</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking…</source>
        <extracomment>app/ui/lessons/lesson_panel_tries</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep going</source>
        <extracomment>app/ui/lessons/lesson_panel_tries</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not quite</source>
        <extracomment>app/ui/lessons/lesson_panel_tries</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One answer</source>
        <extracomment>app/ui/lessons/lesson_panel_tries</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This could not be judged: %1.</source>
        <extracomment>app/ui/lessons/page_judge</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P&amp;resent</source>
        <extracomment>app/ui/lessons/presenter</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full screen, for a projector</source>
        <extracomment>app/ui/lessons/presenter</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask the &amp;class</source>
        <extracomment>app/ui/lessons/presenter</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold back the next move and the verdict until a click</source>
        <extracomment>app/ui/lessons/presenter</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Spotlight</source>
        <extracomment>app/ui/lessons/presenter</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P&amp;en</source>
        <extracomment>app/ui/lessons/presenter</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marks clear with the step</source>
        <extracomment>app/ui/lessons/presenter</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next step or page</source>
        <extracomment>app/ui/lessons/presenter</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous step or pa&amp;ge</source>
        <extracomment>app/ui/lessons/presenter</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So what is the verdict?</source>
        <extracomment>app/ui/lessons/presenter</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What comes next?</source>
        <extracomment>app/ui/lessons/presenter</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asking the class: a click or Page Down reveals · A: stop asking · Esc: leave</source>
        <extracomment>app/ui/lessons/presenter</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page Down: next · Page Up: back · A: ask the class · S: spotlight · W: pen · Esc: leave</source>
        <extracomment>app/ui/lessons/presenter</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> · H: hint</source>
        <extracomment>app/ui/lessons/presenter</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> · Point here for buttons</source>
        <extracomment>app/ui/lessons/presenter</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In hand</source>
        <extracomment>app/ui/lessons/presenter_bar</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overlays</source>
        <extracomment>app/ui/lessons/presenter_bar</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 puzzle, seed %2</source>
        <extracomment>app/ui/lessons/puzzle_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New puzzle</source>
        <extracomment>app/ui/lessons/puzzle_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puzzle</source>
        <extracomment>app/ui/lessons/puzzle_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is asked</source>
        <extracomment>app/ui/lessons/puzzle_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level</source>
        <extracomment>app/ui/lessons/puzzle_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graded by the reasoning that it needs</source>
        <extracomment>app/ui/lessons/puzzle_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same seed gives the same puzzle</source>
        <extracomment>app/ui/lessons/puzzle_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New &amp;puzzle…</source>
        <extracomment>app/ui/lessons/puzzle_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A generated puzzle to solve on the board</source>
        <extracomment>app/ui/lessons/puzzle_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Worksheet…</source>
        <extracomment>app/ui/lessons/puzzle_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save or print puzzles, your boards or your lesson, with an answer key</source>
        <extracomment>app/ui/lessons/puzzle_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 hand-ins</source>
        <comment>%1 hand-in</comment>
        <extracomment>app/ui/lessons/results_panel</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>. Click an answer to see it on the board.</source>
        <extracomment>app/ui/lessons/results_panel</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <extracomment>app/ui/lessons/results_panel</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files that were skipped, or read in part</source>
        <extracomment>app/ui/lessons/results_panel</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <extracomment>app/ui/lessons/results_panel</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the results</source>
        <extracomment>app/ui/lessons/results_panel</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting</source>
        <extracomment>app/ui/lessons/results_panel</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right</source>
        <extracomment>app/ui/lessons/results_panel</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hints</source>
        <extracomment>app/ui/lessons/results_panel</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page %1
%2</source>
        <extracomment>app/ui/lessons/results_panel</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results</source>
        <extracomment>app/ui/lessons/results_panel</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <extracomment>app/ui/lessons/results_panel</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, page %2: %3</source>
        <extracomment>app/ui/lessons/results_panel</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their answer: %1</source>
        <extracomment>app/ui/lessons/results_panel</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worksheet</source>
        <extracomment>app/ui/lessons/worksheet_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save PDF…</source>
        <extracomment>app/ui/lessons/worksheet_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <extracomment>app/ui/lessons/worksheet_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The heading of each page</source>
        <extracomment>app/ui/lessons/worksheet_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Include puzzles of this kind</source>
        <extracomment>app/ui/lessons/worksheet_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graded by the reasoning that a puzzle needs</source>
        <extracomment>app/ui/lessons/worksheet_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Easy to hard</source>
        <extracomment>app/ui/lessons/worksheet_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puzzles</source>
        <extracomment>app/ui/lessons/worksheet_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many generated puzzles follow your own</source>
        <extracomment>app/ui/lessons/worksheet_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same seed gives the same sheet</source>
        <extracomment>app/ui/lessons/worksheet_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a page</source>
        <extracomment>app/ui/lessons/worksheet_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fewer are drawn larger</source>
        <extracomment>app/ui/lessons/worksheet_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paper</source>
        <extracomment>app/ui/lessons/worksheet_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The page size</source>
        <extracomment>app/ui/lessons/worksheet_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer key</source>
        <extracomment>app/ui/lessons/worksheet_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On pages of its own, with each proof drawn</source>
        <extracomment>app/ui/lessons/worksheet_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spare grids</source>
        <extracomment>app/ui/lessons/worksheet_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Small copies of each board to try on, where there is room</source>
        <extracomment>app/ui/lessons/worksheet_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview page</source>
        <extracomment>app/ui/lessons/worksheet_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which page to look at</source>
        <extracomment>app/ui/lessons/worksheet_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yours</source>
        <extracomment>app/ui/lessons/worksheet_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open boards and lessons to put first</source>
        <extracomment>app/ui/lessons/worksheet_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Making the worksheet</source>
        <extracomment>app/ui/lessons/worksheet_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the worksheet</source>
        <extracomment>app/ui/lessons/worksheet_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print…</source>
        <extracomment>app/ui/lessons/worksheet_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>printing failed</source>
        <extracomment>app/ui/lessons/worksheet_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All digits</source>
        <extracomment>app/ui/panels/count_line</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the exact number</source>
        <extracomment>app/ui/panels/count_line</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not counted</source>
        <extracomment>app/ui/panels/count_line</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counting…</source>
        <extracomment>app/ui/panels/count_line</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counting</source>
        <extracomment>app/ui/panels/count_line</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Estimating the count</source>
        <extracomment>app/ui/panels/count_line</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>≈ %1 tilings (an estimate)</source>
        <extracomment>app/ui/panels/count_line</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counting exactly</source>
        <extracomment>app/ui/panels/count_line</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All %1 digits…</source>
        <extracomment>app/ui/panels/count_line</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not counted: %1.</source>
        <extracomment>app/ui/panels/count_line</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many to count</source>
        <extracomment>app/ui/panels/count_line</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of tilings</source>
        <extracomment>app/ui/panels/count_line</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Digits</source>
        <extracomment>app/ui/panels/count_line</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exact number of tilings</source>
        <extracomment>app/ui/panels/count_line</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <extracomment>app/ui/panels/count_line</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show</source>
        <extracomment>app/ui/panels/inspector</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working…</source>
        <extracomment>app/ui/panels/inspector</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not judged</source>
        <extracomment>app/ui/panels/inspector</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline</source>
        <extracomment>app/ui/panels/player_bar</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to any step</source>
        <extracomment>app/ui/panels/player_bar</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <extracomment>app/ui/panels/player_bar</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How fast it plays</source>
        <extracomment>app/ui/panels/player_bar</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step back</source>
        <extracomment>app/ui/panels/player_bar</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>app/ui/panels/player_bar</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step forward</source>
        <extracomment>app/ui/panels/player_bar</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End</source>
        <extracomment>app/ui/panels/player_bar</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slower</source>
        <extracomment>app/ui/panels/player_bar</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faster</source>
        <extracomment>app/ui/panels/player_bar</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>app/ui/panels/player_bar</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stage</source>
        <extracomment>app/ui/panels/player_bar</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous %1</source>
        <extracomment>app/ui/panels/player_bar</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next %1</source>
        <extracomment>app/ui/panels/player_bar</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Things to open</source>
        <extracomment>app/ui/panels/sidebar</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Constructions, your work, lessons and examples</source>
        <extracomment>app/ui/panels/sidebar</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> (unsaved)</source>
        <extracomment>app/ui/panels/sidebar</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own piece</source>
        <extracomment>app/ui/tray/piece_editor</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click or drag over cells. Arrows and Space work too</source>
        <extracomment>app/ui/tray/piece_editor</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces may be turned</source>
        <extracomment>app/ui/tray/tray_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If not, each lies only as it is drawn</source>
        <extracomment>app/ui/tray/tray_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces may be flipped over</source>
        <extracomment>app/ui/tray/tray_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A piece may also lie as its mirror image</source>
        <extracomment>app/ui/tray/tray_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tray as a list</source>
        <extracomment>app/ui/tray/tray_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as T4:15, O4:1 or pentominoes:1 or 2x3 or ###/#.#</source>
        <extracomment>app/ui/tray/tray_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces</source>
        <extracomment>app/ui/tray/tray_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use these pieces</source>
        <extracomment>app/ui/tray/tray_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or type a list, such as T4:15, O4:1</source>
        <extracomment>app/ui/tray/tray_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take this whole set, and nothing else</source>
        <extracomment>app/ui/tray/tray_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick pieces</source>
        <extracomment>app/ui/tray/tray_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add it to the tray</source>
        <extracomment>app/ui/tray/tray_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its cells must hang together by their sides</source>
        <extracomment>app/ui/tray/tray_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or draw your own</source>
        <extracomment>app/ui/tray/tray_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of each</source>
        <extracomment>app/ui/tray/tray_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every piece must be used exactly once</source>
        <extracomment>app/ui/tray/tray_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to dominoes</source>
        <extracomment>app/ui/tray/tray_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty the tray</source>
        <extracomment>app/ui/tray/tray_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the tray</source>
        <extracomment>app/ui/tray/tray_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take out the %1</source>
        <extracomment>app/ui/tray/tray_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to take it out</source>
        <extracomment>app/ui/tray/tray_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>own</source>
        <extracomment>app/ui/tray/tray_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At least this many %1</source>
        <extracomment>app/ui/tray/tray_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tiling must use this many</source>
        <extracomment>app/ui/tray/tray_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At most this many %1</source>
        <extracomment>app/ui/tray/tray_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tiling may use this many</source>
        <extracomment>app/ui/tray/tray_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>any</source>
        <extracomment>app/ui/tray/tray_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At character %1: %2.</source>
        <extracomment>app/ui/tray/tray_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing yet, which means dominoes.</source>
        <extracomment>app/ui/tray/tray_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing yet, which means flat dominoes.</source>
        <extracomment>app/ui/tray/tray_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At least</source>
        <extracomment>app/ui/tray/tray_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At most</source>
        <extracomment>app/ui/tray/tray_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pieces lie only as drawn.</source>
        <extracomment>app/ui/tray/tray_panel</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose what the board is to be tiled with</source>
        <extracomment>app/ui/tray/tray_panel</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 kinds</source>
        <extracomment>app/ui/tray/tray_panel</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: click to take it, and again to turn it</source>
        <extracomment>app/ui/tray/tray_panel</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: click to take it</source>
        <extracomment>app/ui/tray/tray_panel</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <extracomment>app/ui/widgets/banner</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide this message</source>
        <extracomment>app/ui/widgets/banner</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress</source>
        <extracomment>app/ui/widgets/job_strip</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <extracomment>app/ui/widgets/job_strip</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop this work (Esc)</source>
        <extracomment>app/ui/widgets/job_strip</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Legend</source>
        <extracomment>app/ui/widgets/legend_view</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a color to see it alone</source>
        <extracomment>app/ui/widgets/legend_view</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <extracomment>app/ui/widgets/preview</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Annotate</source>
        <extracomment>app/ui/window/annotation_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Annotate: put words, arrows and outlines on the figure</source>
        <extracomment>app/ui/window/annotation_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ann&amp;otations</source>
        <extracomment>app/ui/window/annotation_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select the &amp;next annotation</source>
        <extracomment>app/ui/window/annotation_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Change the annotation…</source>
        <extracomment>app/ui/window/annotation_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete the annotation</source>
        <extracomment>app/ui/window/annotation_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resize the board</source>
        <extracomment>app/ui/window/board_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resize</source>
        <extracomment>app/ui/window/board_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bottom</source>
        <extracomment>app/ui/window/board_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left</source>
        <extracomment>app/ui/window/board_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines to add on this side; a negative number cuts</source>
        <extracomment>app/ui/window/board_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines to add; a negative number cuts.
The board becomes %1 × %2.</source>
        <extracomment>app/ui/window/board_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New board</source>
        <extracomment>app/ui/window/board_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create</source>
        <extracomment>app/ui/window/board_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aztec diamond</source>
        <extracomment>app/ui/window/board_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mutilated square</source>
        <extracomment>app/ui/window/board_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board on screen</source>
        <extracomment>app/ui/window/board_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start from</source>
        <extracomment>app/ui/window/board_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board to begin with</source>
        <extracomment>app/ui/window/board_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board&apos;s height</source>
        <extracomment>app/ui/window/board_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board&apos;s width</source>
        <extracomment>app/ui/window/board_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <extracomment>app/ui/window/board_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A diamond&apos;s order, or a square&apos;s side</source>
        <extracomment>app/ui/window/board_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocked, %</source>
        <extracomment>app/ui/window/board_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About this share of the cells is blocked</source>
        <extracomment>app/ui/window/board_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit with the &amp;keyboard</source>
        <extracomment>app/ui/window/board_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show a cell cursor that the arrow keys move</source>
        <extracomment>app/ui/window/board_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pieces…</source>
        <extracomment>app/ui/window/board_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;size…</source>
        <extracomment>app/ui/window/board_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add or cut lines on any side</source>
        <extracomment>app/ui/window/board_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tr&amp;im the blocked edges</source>
        <extracomment>app/ui/window/board_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rotate</source>
        <extracomment>app/ui/window/board_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the board clockwise</source>
        <extracomment>app/ui/window/board_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Mirror left to right</source>
        <extracomment>app/ui/window/board_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror &amp;top to bottom</source>
        <extracomment>app/ui/window/board_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In&amp;vert</source>
        <extracomment>app/ui/window/board_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap free and blocked cells</source>
        <extracomment>app/ui/window/board_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Lift all that was laid</source>
        <extracomment>app/ui/window/board_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Clear</source>
        <extracomment>app/ui/window/board_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count mo&amp;dulo…</source>
        <extracomment>app/ui/window/board_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of tilings modulo a number, as contests ask for it</source>
        <extracomment>app/ui/window/board_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <extracomment>app/ui/window/export_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a picture, a drawing, an animation or a model</source>
        <extracomment>app/ui/window/export_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Screenshot of the &amp;window…</source>
        <extracomment>app/ui/window/export_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy pic&amp;ture</source>
        <extracomment>app/ui/window/export_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the figure as PNG and SVG</source>
        <extracomment>app/ui/window/export_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The figure is still being worked out.</source>
        <extracomment>app/ui/window/export_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <extracomment>app/ui/window/export_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the page holds the whole lesson</source>
        <extracomment>app/ui/window/export_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copying</source>
        <extracomment>app/ui/window/export_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied the picture as PNG and SVG</source>
        <extracomment>app/ui/window/export_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Screenshot</source>
        <extracomment>app/ui/window/export_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving the screenshot</source>
        <extracomment>app/ui/window/export_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × %2 cm</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 pixels</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Format</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kind of file</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In pixels, or in points for PDF and TikZ</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cropped to the figure</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slide, 1920 × 1080</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paper column, 1000 × 800</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Square, 1080 × 1080</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Custom</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Printed width</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exact width</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exact height</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the page, in cm, mm, in or pt</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Font size</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the text on the page. Labels that would be too small drop out</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dots per inch</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How fine the picture is</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Theme</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The figure&apos;s colors</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gray print</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paper: color on white</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text above the figure</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Storyboard</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps to show side by side, such as 0,3,7-9</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>steps, such as 0,3,7-9</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the animation starts</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the animation ends</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps at most</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A longer trace is thinned to this many</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against the usual pace</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause at the end</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many seconds the last frame stays</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>seconds</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A %1 at a time</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fewer, larger steps</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turntable</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn once around, at the present step</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Caption</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The step&apos;s sentence</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the colors and marks mean</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coordinates</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row and column numbers</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transparent background</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the ground clear</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can be opened again</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dropping the figure on the window then brings back this board and step</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the picture, for \input</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a paper that loads tikz</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Style…</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own colors, square pieces and line weight, to save and use for every figure</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the pause must be from 0 to %1 seconds</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the last frame is shown</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <extracomment>app/ui/window/file_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a board, a judge input, an answer, a document, a figure or a lesson</source>
        <extracomment>app/ui/window/file_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <extracomment>app/ui/window/file_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <extracomment>app/ui/window/file_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No recent files</source>
        <extracomment>app/ui/window/file_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy as text</source>
        <extracomment>app/ui/window/file_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the board as rows of text, or the castle as a judge takes it</source>
        <extracomment>app/ui/window/file_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied as judge output</source>
        <extracomment>app/ui/window/file_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied as text</source>
        <extracomment>app/ui/window/file_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy as &amp;letters</source>
        <extracomment>app/ui/window/file_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the board with a letter for each piece that lies on it</source>
        <extracomment>app/ui/window/file_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied as letters</source>
        <extracomment>app/ui/window/file_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <extracomment>app/ui/window/file_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste a board, a judge input or an answer</source>
        <extracomment>app/ui/window/file_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no text, picture or file to take.</source>
        <extracomment>app/ui/window/file_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take %1 pixels a cell</source>
        <extracomment>app/ui/window/file_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap free and blocked</source>
        <extracomment>app/ui/window/file_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is case %1 of %2.</source>
        <extracomment>app/ui/window/file_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous case</source>
        <extracomment>app/ui/window/file_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next case</source>
        <extracomment>app/ui/window/file_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> It and the other faults are outlined.</source>
        <extracomment>app/ui/window/file_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> It is outlined.</source>
        <extracomment>app/ui/window/file_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow these pieces</source>
        <extracomment>app/ui/window/file_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search the examples, lessons, questions and commands (/)</source>
        <extracomment>app/ui/window/finder</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find anything (/)</source>
        <extracomment>app/ui/window/finder</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has those words</source>
        <extracomment>app/ui/window/finder</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contents</source>
        <extracomment>app/ui/window/help</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the manual&apos;s first page</source>
        <extracomment>app/ui/window/help</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <extracomment>app/ui/window/help</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manual</source>
        <extracomment>app/ui/window/help</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <extracomment>app/ui/window/help</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>app/ui/window/help</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Dominoscope</source>
        <extracomment>app/ui/window/help</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Dominoscope</source>
        <extracomment>app/ui/window/help</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dominoscope %1 shows why a board has no domino tiling, exactly one, or many.

Free software under the MIT license. Made with Qt %2.</source>
        <extracomment>app/ui/window/help</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <extracomment>app/ui/window/language_menu</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language changes when Dominoscope starts again.</source>
        <extracomment>app/ui/window/language_menu</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart now</source>
        <extracomment>app/ui/window/language_menu</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <extracomment>app/ui/window/language_menu</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of your own lessons</source>
        <extracomment>app/ui/window/library</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lessons</source>
        <extracomment>app/ui/window/library</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Constructions</source>
        <extracomment>app/ui/window/library</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a board</source>
        <extracomment>app/ui/window/library</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start from an empty board; File &gt; New board has other shapes</source>
        <extracomment>app/ui/window/library</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inspect an answer</source>
        <extracomment>app/ui/window/library</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See where a program&apos;s output is wrong</source>
        <extracomment>app/ui/window/library</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Examples</source>
        <extracomment>app/ui/window/library</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tools</source>
        <extracomment>app/ui/window/main_window</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Main</source>
        <extracomment>app/ui/window/main_window</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side list</source>
        <extracomment>app/ui/window/main_window</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side panel</source>
        <extracomment>app/ui/window/main_window</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The page&apos;s words and task, or its board&apos;s pieces and view</source>
        <extracomment>app/ui/window/main_window</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words and task</source>
        <extracomment>app/ui/window/main_window</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board and view</source>
        <extracomment>app/ui/window/main_window</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <extracomment>app/ui/window/main_window</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <extracomment>app/ui/window/main_window</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <extracomment>app/ui/window/main_window_menus</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <extracomment>app/ui/window/main_window_menus</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <extracomment>app/ui/window/main_window_menus</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <extracomment>app/ui/window/main_window_menus</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <extracomment>app/ui/window/main_window_menus</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <extracomment>app/ui/window/main_window_menus</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Teach</source>
        <extracomment>app/ui/window/main_window_menus</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New board…</source>
        <extracomment>app/ui/window/main_window_menus</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rectangle, a diamond, a random board, or the board on screen</source>
        <extracomment>app/ui/window/main_window_menus</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New &amp;lesson</source>
        <extracomment>app/ui/window/main_window_menus</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a lesson of your own, page by page</source>
        <extracomment>app/ui/window/main_window_menus</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <extracomment>app/ui/window/main_window_menus</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <extracomment>app/ui/window/main_window_menus</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>app/ui/window/main_window_menus</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <extracomment>app/ui/window/main_window_menus</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <extracomment>app/ui/window/main_window_menus</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Stop the work, or presenting</source>
        <extracomment>app/ui/window/main_window_menus</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <extracomment>app/ui/window/main_window_menus</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side &amp;list</source>
        <extracomment>app/ui/window/main_window_menus</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side &amp;panel</source>
        <extracomment>app/ui/window/main_window_menus</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Animate each step</source>
        <extracomment>app/ui/window/main_window_menus</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <extracomment>app/ui/window/main_window_menus</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Find anything…</source>
        <extracomment>app/ui/window/main_window_menus</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search the examples, lessons, questions and commands</source>
        <extracomment>app/ui/window/main_window_menus</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Hint for this page</source>
        <extracomment>app/ui/window/main_window_teaching</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show &amp;me an answer</source>
        <extracomment>app/ui/window/main_window_teaching</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add this view as a page</source>
        <extracomment>app/ui/window/main_window_teaching</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a lesson of your own, a page at a time</source>
        <extracomment>app/ui/window/main_window_teaching</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E&amp;dit the lesson</source>
        <extracomment>app/ui/window/main_window_teaching</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the pages of the lesson that is playing</source>
        <extracomment>app/ui/window/main_window_teaching</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit lesson</source>
        <extracomment>app/ui/window/main_window_teaching</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of tilings modulo %1 is %2.</source>
        <extracomment>app/ui/window/modulus_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count modulo a number</source>
        <extracomment>app/ui/window/modulus_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count</source>
        <extracomment>app/ui/window/modulus_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Modulus</source>
        <extracomment>app/ui/window/modulus_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A whole number from 1 to 2⁶³</source>
        <extracomment>app/ui/window/modulus_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a lesson</source>
        <extracomment>app/ui/window/recovery</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a board</source>
        <extracomment>app/ui/window/recovery</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dominoscope ended with unsaved work (%1): %2.</source>
        <extracomment>app/ui/window/recovery</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> and %1 more</source>
        <extracomment>app/ui/window/recovery</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore it</source>
        <extracomment>app/ui/window/recovery</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard it</source>
        <extracomment>app/ui/window/recovery</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restoring</source>
        <extracomment>app/ui/window/recovery</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <extracomment>app/ui/window/save_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <extracomment>app/ui/window/save_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the lesson, or the board with its step, overlays and camera</source>
        <extracomment>app/ui/window/save_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <extracomment>app/ui/window/save_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <extracomment>app/ui/window/save_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next of yours</source>
        <extracomment>app/ui/window/save_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Previous of yours</source>
        <extracomment>app/ui/window/save_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is gone from its folder. Save to keep what you see.</source>
        <extracomment>app/ui/window/save_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was changed by another program.</source>
        <extracomment>app/ui/window/save_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open that too</source>
        <extracomment>app/ui/window/save_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reload</source>
        <extracomment>app/ui/window/save_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <extracomment>app/ui/window/save_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has changed</source>
        <extracomment>app/ui/window/save_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was changed by another program. Saving would overwrite that.</source>
        <extracomment>app/ui/window/save_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overwrite</source>
        <extracomment>app/ui/window/save_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as…</source>
        <extracomment>app/ui/window/save_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> Its file was changed or removed by another program.</source>
        <extracomment>app/ui/window/save_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <extracomment>app/ui/window/save_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &quot;%1&quot; before closing?</source>
        <extracomment>app/ui/window/save_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard &amp;all</source>
        <extracomment>app/ui/window/save_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Style</source>
        <extracomment>app/ui/window/style_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use</source>
        <extracomment>app/ui/window/style_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The corners of dominoes and other pieces</source>
        <extracomment>app/ui/window/style_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounded</source>
        <extracomment>app/ui/window/style_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Square</source>
        <extracomment>app/ui/window/style_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line weight</source>
        <extracomment>app/ui/window/style_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of every line, against the usual</source>
        <extracomment>app/ui/window/style_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the role that is chosen in the list: #rrggbb, or a name such as teal</source>
        <extracomment>app/ui/window/style_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a role in the list, and type its color or double-click it. An empty color is the theme&apos;s.</source>
        <extracomment>app/ui/window/style_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roles</source>
        <extracomment>app/ui/window/style_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What each color of a figure is for</source>
        <extracomment>app/ui/window/style_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load…</source>
        <extracomment>app/ui/window/style_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load a style</source>
        <extracomment>app/ui/window/style_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the style</source>
        <extracomment>app/ui/window/style_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset</source>
        <extracomment>app/ui/window/style_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loaded %1.</source>
        <extracomment>app/ui/window/style_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved. On the command line, it is --style %1</source>
        <extracomment>app/ui/window/style_dialog</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This &amp;board</source>
        <extracomment>app/ui/window/view_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <extracomment>app/ui/window/view_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the whole figure</source>
        <extracomment>app/ui/window/view_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <extracomment>app/ui/window/view_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <extracomment>app/ui/window/view_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Move the camera</source>
        <extracomment>app/ui/window/view_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left</source>
        <extracomment>app/ui/window/view_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>up</source>
        <extracomment>app/ui/window/view_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orbit or pan %1</source>
        <extracomment>app/ui/window/view_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pan %1</source>
        <extracomment>app/ui/window/view_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Look from</source>
        <extracomment>app/ui/window/view_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other side</source>
        <extracomment>app/ui/window/view_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn it half around</source>
        <extracomment>app/ui/window/view_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <extracomment>app/ui/window/view_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the d&amp;esktop</source>
        <extracomment>app/ui/window/view_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <extracomment>app/ui/window/view_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <extracomment>app/ui/window/view_actions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set</source>
        <extracomment>app/ui/workbench/control_menu</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <extracomment>app/ui/workbench/outputs</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still writing</source>
        <extracomment>app/ui/workbench/outputs</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An export is still being written. Dominoscope will quit when it is done.</source>
        <extracomment>app/ui/workbench/outputs</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit without it</source>
        <extracomment>app/ui/workbench/outputs</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped</source>
        <extracomment>app/workspace/active_document</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the board or choose another view to go on.</source>
        <extracomment>app/workspace/active_document</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working it out</source>
        <extracomment>app/workspace/active_document</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo takes that back.</source>
        <extracomment>app/workspace/editor</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is not enough memory for this</source>
        <extracomment>app/workspace/job_runner</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this could not be done, and your work is unchanged (%1)</source>
        <extracomment>app/workspace/job_runner</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this could not be done, and your work is unchanged</source>
        <extracomment>app/workspace/job_runner</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving</source>
        <extracomment>app/workspace/open_document</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not saved, and the old file is unchanged. %1</source>
        <extracomment>app/workspace/open_document</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lesson needs a page. To give it up, close it.</source>
        <extracomment>app/workspace/open_lesson</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your answer could not be stored in %1; is the disk full? It lasts only while this lesson is open, so hand in before you close it.</source>
        <extracomment>app/workspace/open_lesson</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be written, so the answers will be back next time.</source>
        <extracomment>app/workspace/open_lesson</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solving the page</source>
        <extracomment>app/workspace/page_solver</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Autosave does not work, so save by hand. %1</source>
        <extracomment>app/workspace/recovery_file</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a board needs at least one row and one column</source>
        <extracomment>core/basics/limits</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a board of %1 × %2 is past the limit of %3 cells (4096 × 4096)</source>
        <extracomment>core/basics/limits</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <extracomment>core/basics/phrase</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <extracomment>core/basics/phrase</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>half a domino: the &quot;%1&quot; at cell %2 needs &quot;%3&quot; to its right</source>
        <extracomment>core/board/halves</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>half a domino: the &quot;%1&quot; at cell %2 needs &quot;%3&quot; below it</source>
        <extracomment>core/board/halves</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>half a domino: the &quot;%1&quot; at cell %2 needs &quot;%3&quot; to its left</source>
        <extracomment>core/board/halves</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>half a domino: the &quot;%1&quot; at cell %2 needs &quot;%3&quot; above it</source>
        <extracomment>core/board/halves</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an estimate</source>
        <extracomment>core/counting/count</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an exact count of this board is past the limit, which is the work for a square of about %1 × %1; an estimate goes up to %2 × %2</source>
        <extracomment>core/counting/determinant_count</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the modulus must be from 1 to 2^63</source>
        <extracomment>core/counting/modular_count</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a count modulo a number</source>
        <extracomment>core/counting/modular_count</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rounding errors grow too large on this board; computing with twice the digits has a limit of %1 cells, and with more than that of %2</source>
        <extracomment>core/counting/precision</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>probabilities</source>
        <extracomment>core/counting/probabilities</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the tilings differ on %1 cells, which is past the limit of %2 for a list</source>
        <extracomment>core/counting/tiling_list</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a page&apos;s start and length cannot be negative</source>
        <extracomment>core/counting/tiling_list</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this page is past the limit: only the first %1 tilings are listed</source>
        <extracomment>core/counting/tiling_list</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of this size are past the limit of %2 cells on a page</source>
        <extracomment>core/counting/tiling_list</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n tilings</source>
        <comment>%n tiling</comment>
        <extracomment>core/counting/tiling_list</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cells depend on each other, which is past the limit of %2 (%3 × %4) for %5</source>
        <extracomment>core/counting/zones</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one cell or cube</source>
        <extracomment>core/document/annotation</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>two different cells or cubes</source>
        <extracomment>core/document/annotation</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from 1 to %1 cells or cubes</source>
        <extracomment>core/document/annotation</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>some text</source>
        <extracomment>core/document/annotation</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a text of at most %1</source>
        <extracomment>core/document/annotation</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n bytes</source>
        <comment>%n byte</comment>
        <extracomment>core/document/annotation</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>a formula of at most %1</source>
        <extracomment>core/document/annotation</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n characters</source>
        <comment>%n character</comment>
        <extracomment>core/document/annotation</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>a formula whose braces match, with no bare $, % or #</source>
        <extracomment>core/document/annotation</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a formula on one line and in ASCII, such as \alpha</source>
        <extracomment>core/document/annotation</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a first step that does not come after its last</source>
        <extracomment>core/document/annotation</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be text, label, arrow, outline or tint</source>
        <extracomment>core/document/annotation_json</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has %2, but needs row,column on the board, or x,y,z</source>
        <extracomment>core/document/annotation_json</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2, which needs %3</source>
        <extracomment>core/document/annotation_json</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 may hold at most %2</source>
        <extracomment>core/document/annotation_json</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 need a size of at most %2</source>
        <extracomment>core/document/castle_json</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has %2, but needs i j x1 y1 z1 x2 y2 z2: an unused pair on two free places that share a face, with x and y from 1 to %3 and z from 1 to %4</source>
        <extracomment>core/document/castle_json</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must have the board&apos;s shape, with 1 to 6 for cells</source>
        <extracomment>core/document/colors_json</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the board size n</source>
        <extracomment>core/document/constructions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the number of colors n</source>
        <extracomment>core/document/constructions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a square board</source>
        <extracomment>core/document/constructions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a board with no blocked cell</source>
        <extracomment>core/document/constructions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a size from 1 to %1</source>
        <extracomment>core/document/constructions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs %2 of . # L R U D in row %3</source>
        <extracomment>core/document/document_json</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n cells</source>
        <comment>%n cell</comment>
        <extracomment>core/document/document_json</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has %2</source>
        <extracomment>core/document/document_json</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must have the board&apos;s shape, with . W B for cells</source>
        <extracomment>core/document/document_json</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 names %2, which is not the first half of another domino on the board</source>
        <extracomment>core/document/document_json</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs the kind board</source>
        <extracomment>core/document/document_json</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <extracomment>core/document/document_json</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be %2</source>
        <extracomment>core/document/document_json</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be board, answer, %2</source>
        <extracomment>core/document/document_json</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must hold the digits of a whole number</source>
        <extracomment>core/document/document_json</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2, but must be %3</source>
        <extracomment>core/document/document_json</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2, so a newer Dominoscope saved this file; this one reads up to version %3</source>
        <extracomment>core/document/document_json</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the %1 at cell %2 is one more than there are</source>
        <extracomment>core/document/drawn_pieces</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the %1 at cell %2 is not allowed: the pieces are %3</source>
        <extracomment>core/document/drawn_pieces</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the %1 at cell %2 is not allowed as it lies: the pieces are %3</source>
        <extracomment>core/document/drawn_pieces</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n pieces no longer fit, and were lifted.</source>
        <comment>%n piece no longer fits, and was lifted.</comment>
        <extracomment>core/document/edits</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n marks were taken off.</source>
        <comment>%n mark was taken off.</comment>
        <extracomment>core/document/edits</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n annotations were cut off.</source>
        <comment>%n annotation was cut off.</comment>
        <extracomment>core/document/edits</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>the order</source>
        <extracomment>core/document/source</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the side</source>
        <extracomment>core/document/source</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not the name of a board or a construction</source>
        <extracomment>core/document/source</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--free and --cell-size say how to read a file, and this is a name</source>
        <extracomment>core/document/source</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--cell-size is for a picture of a board, and this is not one</source>
        <extracomment>core/document/source</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--free is for rows of symbols, and this is a saved document</source>
        <extracomment>core/document/source</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the problem must be %1</source>
        <extracomment>core/document/source</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not an answer of %1</source>
        <extracomment>core/document/source</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a %1 has no board to tile; give a board such as crazy:6, rect:4x5 or a file</source>
        <extracomment>core/document/source</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs &quot;pieces&quot;</source>
        <extracomment>core/document/tray_json</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs &quot;pieces&quot; other than dominoes</source>
        <extracomment>core/document/tray_json</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds a piece that the tray does not have, or that is not on free cells</source>
        <extracomment>core/document/tray_json</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is past the limit of %1 cases</source>
        <extracomment>core/formats/board_lines</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no board here: the text is empty</source>
        <extracomment>core/formats/board_lines</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no board here: no line reads as a row of cells</source>
        <extracomment>core/formats/board_lines</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an empty line was read as a row of blocked cells (--case parts the boards there)</source>
        <extracomment>core/formats/board_lines</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the empty line after each row was left out</source>
        <extracomment>core/formats/board_lines</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the board is past the limit of %1 cells (4096 × 4096)</source>
        <extracomment>core/formats/board_text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the header says %1, but the board has %2 and %3</source>
        <extracomment>core/formats/board_text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n rows</source>
        <comment>%n row</comment>
        <extracomment>core/formats/board_text</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n columns</source>
        <comment>%n column</comment>
        <extracomment>core/formats/board_text</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>the cases together are past the limit of %1 cells</source>
        <extracomment>core/formats/board_text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file ends after %1, but line %2 gives the number of cases as %3</source>
        <extracomment>core/formats/board_text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n boards</source>
        <comment>%n board</comment>
        <extracomment>core/formats/board_text</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>it is case 1 of %1</source>
        <extracomment>core/formats/board_text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unexpected %1; a cell is %2, unless --free names the free symbols</source>
        <extracomment>core/formats/cell_symbols</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a blank</source>
        <extracomment>core/formats/cell_symbols</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the rows of the board have no cells</source>
        <extracomment>core/formats/cell_symbols</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this looks like XML, of which only an SVG figure from Dominoscope is read; give rows of . and #</source>
        <extracomment>core/formats/foreign_forms</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this looks like a picture drawn with lines, which is not read; give one symbol for each cell: . and # for a board, or a letter for each piece of a tiling</source>
        <extracomment>core/formats/foreign_forms</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 looks like a size with no board below it; add rows of . and #, or give rect:%2x%3</source>
        <extracomment>core/formats/foreign_forms</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the header %1 looks like the width before the height; write &quot;%2 %3&quot;, rows first, or leave the line out</source>
        <extracomment>core/formats/foreign_forms</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the VAX letter &quot;%1&quot; forbids a pairing, which Dominoscope&apos;s boards cannot do; only X and space are read</source>
        <extracomment>core/formats/foreign_forms</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this looks like a list of holes or coordinates, which is not read; give the board as rows, with . for a free cell and # for a hole</source>
        <extracomment>core/formats/foreign_forms</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;0&quot; was read as a piece</source>
        <extracomment>core/formats/label_grid</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>touching cells with one label are a piece, which makes %1</source>
        <extracomment>core/formats/label_grid</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n pieces</source>
        <comment>%n piece</comment>
        <extracomment>core/formats/label_grid</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>a picture %1 pixels wide and %2 high is no whole number of cells of %3 pixels</source>
        <extracomment>core/formats/mask</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; --cell-size reads a picture with several pixels for each cell</source>
        <extracomment>core/formats/mask</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the picture looks scaled up, and --cell-size %1 reads it as %2 × %3</source>
        <extracomment>core/formats/mask</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n cells had both colors</source>
        <comment>%n cell had both colors</comment>
        <extracomment>core/formats/mask</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>each white or clear pixel was read as a free cell</source>
        <extracomment>core/formats/mask</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each dark pixel was read as a free cell</source>
        <extracomment>core/formats/mask</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each white or clear square of %1 × %1 pixels was read as a free cell</source>
        <extracomment>core/formats/mask</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each dark square of %1 × %1 pixels was read as a free cell</source>
        <extracomment>core/formats/mask</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unexpected %1 after the end of the list</source>
        <extracomment>core/formats/matrix_literal</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the list ends before its closing bracket</source>
        <extracomment>core/formats/matrix_literal</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the list has no cells</source>
        <extracomment>core/formats/matrix_literal</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>brackets nest past the limit of 2 levels: a board is a list of rows</source>
        <extracomment>core/formats/matrix_literal</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this bracket closes nothing</source>
        <extracomment>core/formats/matrix_literal</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this matrix is transposed by the mark after it; give its rows as they are to lie</source>
        <extracomment>core/formats/matrix_literal</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this looks like a pair of brackets for each cell; give one symbol for each, such as . and #</source>
        <extracomment>core/formats/matrix_literal</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>read as %1 × %2 cells</source>
        <extracomment>core/formats/reading_note</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; %2</source>
        <extracomment>core/formats/reading_note</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2</source>
        <extracomment>core/formats/reading_note</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <extracomment>core/formats/reading_note</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>lines %1 were left out</source>
        <comment>line %1 was left out</comment>
        <extracomment>core/formats/reading_note</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was read as a free cell</source>
        <extracomment>core/formats/reading_note</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was read as a blocked cell</source>
        <extracomment>core/formats/reading_note</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this JSON is neither a Dominoscope document nor a region with a list of &quot;vertices&quot;</source>
        <extracomment>core/formats/region</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must list cells such as {&quot;x&quot;: 0, &quot;y&quot;: 0}, in whole numbers</source>
        <extracomment>core/formats/region</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x = %1, y = %2 is row 1, column 1</source>
        <extracomment>core/formats/region</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an indent of %1 was left out</source>
        <extracomment>core/formats/symbol_grid</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n spaces</source>
        <comment>%n space</comment>
        <extracomment>core/formats/symbol_grid</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>a cell is %1 characters wide</source>
        <extracomment>core/formats/symbol_grid</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>empty fields at the end of every row were left out</source>
        <extracomment>core/formats/symbol_grid</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a tab in a drawing has no fixed width; use spaces</source>
        <extracomment>core/formats/symbol_grid</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an empty row in the middle of the board</source>
        <extracomment>core/formats/symbol_grid</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>row %1 has %2, but the rows above it have %3</source>
        <extracomment>core/formats/symbol_grid</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a flip path needs two tilings of one board</source>
        <extracomment>core/heights/flips</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the shortest path has %1 flips, which is past the limit of %2</source>
        <extracomment>core/heights/flips</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>counting these tilings takes more time than allowed</source>
        <extracomment>core/pieces/count</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>counting these tilings takes more memory than allowed</source>
        <extracomment>core/pieces/count</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only a tiling can count one kind of piece</source>
        <extracomment>core/pieces/optima/bounds/goal</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the piece to count is not in the tray</source>
        <extracomment>core/pieces/optima/bounds/goal</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>name one piece of the tray, without a number, or all</source>
        <extracomment>core/pieces/optima/bounds/goal</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not among the pieces %2</source>
        <extracomment>core/pieces/optima/bounds/goal</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × %2 = %3</source>
        <extracomment>core/pieces/optima/words/amounts</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>piece</source>
        <extracomment>core/pieces/optima/words/amounts</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A search ruled out anything better than %1, but found no short reason.</source>
        <extracomment>core/pieces/optima/words/reasons</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No choice from the tray that has just the board&apos;s area holds more than %1.</source>
        <extracomment>core/pieces/optima/words/reasons</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No choice from the tray that has just the board&apos;s area holds fewer than %1.</source>
        <extracomment>core/pieces/optima/words/reasons</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Here are %n places for a piece, and no two share a cell.</source>
        <comment>Here is %n place for a piece.</comment>
        <extracomment>core/pieces/optima/words/reasons</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Give these places for a piece the numbers shown. They add up to %1.</source>
        <extracomment>core/pieces/optima/words/reasons</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Each of the %n needs a blocked cell of its own.</source>
        <comment>It needs a blocked cell.</comment>
        <extracomment>core/pieces/optima/words/reasons</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Each place needs a blocked cell, and the places on any one cell add up to at most %1.</source>
        <extracomment>core/pieces/optima/words/reasons</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So %1 would spoil places worth at most %2, and not all %3.</source>
        <extracomment>core/pieces/optima/words/reasons</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a jam, some piece overlaps each place. One piece overlaps at most %1.</source>
        <extracomment>core/pieces/optima/words/reasons</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So %1 would overlap at most %2, and not all %3.</source>
        <extracomment>core/pieces/optima/words/reasons</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a jam, some piece overlaps each place. Those that one piece overlaps add up to at most %1.</source>
        <extracomment>core/pieces/optima/words/reasons</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Mark off these %n parts.</source>
        <comment>Look at this part of the board.</comment>
        <extracomment>core/pieces/optima/words/reasons</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 + %2</source>
        <extracomment>core/pieces/optima/words/reasons</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Together they need %1.</source>
        <extracomment>core/pieces/optima/words/reasons</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 = %2</source>
        <extracomment>core/pieces/optima/words/reasons</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A piece covers at most %1, so %2 would cover at most %3.</source>
        <extracomment>core/pieces/optima/words/reasons</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With fewer cells taken than its number, each still holds a piece.</source>
        <extracomment>core/pieces/optima/words/reasons</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let the tray ask for that.</source>
        <extracomment>core/pieces/optima/words/reasons</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suppose that a tiling had at least %1.</source>
        <extracomment>core/pieces/optima/words/reasons</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suppose that a tiling had no %1.</source>
        <extracomment>core/pieces/optima/words/reasons</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suppose that a tiling had at most %1.</source>
        <extracomment>core/pieces/optima/words/reasons</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To have just the board&apos;s area, it would need at least %1.</source>
        <extracomment>core/pieces/optima/words/reasons</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To have just the board&apos;s area, it could hold at most %1.</source>
        <extracomment>core/pieces/optima/words/reasons</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If there were room for %1, they would tile the board.</source>
        <extracomment>core/pieces/optima/words/reasons</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>If there were room for %1, they would tile the board along with %n monominoes in the gaps.</source>
        <comment>If there were room for %1, they would tile the board along with %n monomino in the gap.</comment>
        <extracomment>core/pieces/optima/words/reasons</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>If there were room for %1, they would tile the board along with at most %n monominoes in the gaps.</source>
        <comment>If there were room for %1, they would tile the board along with at most %n monomino in the gap.</comment>
        <extracomment>core/pieces/optima/words/reasons</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>a part of %1 × %2</source>
        <extracomment>core/pieces/optima/words/reasons</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a part of this shape</source>
        <extracomment>core/pieces/optima/words/reasons</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A piece fits into %1, so that needs a blocked cell.</source>
        <extracomment>core/pieces/optima/words/reasons</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>With any %n cells blocked, %1 still holds a piece, so it needs %2.</source>
        <comment>With any one cell blocked, %1 still holds a piece, so it needs %2.</comment>
        <extracomment>core/pieces/optima/words/reasons</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>A piece fits into %1, so a jam covers a cell of it.</source>
        <extracomment>core/pieces/optima/words/reasons</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>With any %n cells covered, %1 still holds a piece, so a jam covers %2 of its cells.</source>
        <comment>With any one cell covered, %1 still holds a piece, so a jam covers %2 of its cells.</comment>
        <extracomment>core/pieces/optima/words/reasons</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Until %1 are laid, the tray still has each piece that is shown.</source>
        <extracomment>core/pieces/optima/words/reasons</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is less than none.</source>
        <extracomment>core/pieces/optima/words/reasons</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pattern repeats.</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is put together from small rectangles.</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It looks the same after a quarter turn.</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It looks the same after a half turn.</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is its own mirror image.</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No piece is laid.</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No piece fits as it is.</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is room for %1.</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With %1 blocked, no %2 fits.</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With %1 laid like this, no more can be laid.</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This tiling has %1.</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So the most that can fit is %1.</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So it takes at least %1.</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So a jam takes at least %1.</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So a tiling has at most %1.</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So a tiling has at least %1.</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n fit</source>
        <comment>%n fits</comment>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n leave no room</source>
        <comment>%n leaves no room</comment>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n jam it</source>
        <comment>%n jams it</comment>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Between %1 and %2</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None fits</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n fit, and no more</source>
        <comment>%n fits, and no more</comment>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cells block it</source>
        <comment>%n cell blocks it</comment>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pieces jam it</source>
        <comment>%n piece jams it</comment>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>At most %1</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At least %1</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why not</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No tiling has more</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No tiling has fewer</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No more do</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No fewer do</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search ran out of memory.</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search ran out of time.</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer is between %1 and %2.</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pieces</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many %1 fit on this board?</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How few cells must be blocked, so that no %1 fits?</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How few %1 can lie so that there is no room for another?</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many %1 can a tiling have?</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How few %1 can a tiling have?</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None found</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No way to do it was found.</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No tiling can be made at all.</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No bound was found either.</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No bound found</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing does better, so the answer is %1.</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No piece of the tray fits anywhere on this board.</source>
        <extracomment>core/pieces/optima/words/weighing_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tray has only %1 that can lie on this board.</source>
        <extracomment>core/pieces/optima/words/weighing_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board has %1.</source>
        <extracomment>core/pieces/optima/words/weighing_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write these numbers in the cells. They add up to %1.</source>
        <extracomment>core/pieces/optima/words/weighing_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That makes %1.</source>
        <extracomment>core/pieces/optima/words/weighing_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at least %1</source>
        <extracomment>core/pieces/optima/words/weighing_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at most %1</source>
        <extracomment>core/pieces/optima/words/weighing_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each %1 covers %2.</source>
        <extracomment>core/pieces/optima/words/weighing_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wherever it lies, each %1 covers %2.</source>
        <extracomment>core/pieces/optima/words/weighing_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So %1 would cover %2, but the board has only %3.</source>
        <extracomment>core/pieces/optima/words/weighing_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So %1 would cover %2, but the board has %3.</source>
        <extracomment>core/pieces/optima/words/weighing_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of all choices of %1 from the tray, %2 cover the least.</source>
        <extracomment>core/pieces/optima/words/weighing_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of all choices of %1 from the tray, %2 cover the most.</source>
        <extracomment>core/pieces/optima/words/weighing_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the recurrence of this strip takes more time than allowed</source>
        <extracomment>core/pieces/recurrence/checkers</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the recurrence of this strip takes more memory than allowed</source>
        <extracomment>core/pieces/recurrence/checkers</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a strip needs at least one row</source>
        <extracomment>core/pieces/recurrence/recurrence</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a strip may have at most %1 rows</source>
        <extracomment>core/pieces/recurrence/recurrence</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a count at any length needs any number of each piece, but %1 is limited</source>
        <extracomment>core/pieces/recurrence/recurrence</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>This beginning leaves a straight strip that is %n columns shorter, with %1 tilings.</source>
        <comment>This beginning leaves a straight strip that is %n column shorter, with %1 tilings.</comment>
        <extracomment>core/pieces/recurrence/words</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>This beginning leaves a ragged end, which gets the letter %1. Counting only the columns that are not full, what is left has %2 tilings.</source>
        <extracomment>core/pieces/recurrence/words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This beginning leaves the ragged end %1 upside down, which has just as many tilings: %2.</source>
        <extracomment>core/pieces/recurrence/words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This beginning leaves the ragged end %1 again, with %2 tilings.</source>
        <extracomment>core/pieces/recurrence/words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let a(n) be the number of tilings of the %1 × n strip.</source>
        <extracomment>core/pieces/recurrence/words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split on how the cell with the dot is covered.</source>
        <extracomment>core/pieces/recurrence/words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ragged end %1 needs an equation too. Split on its cell with the dot.</source>
        <extracomment>core/pieces/recurrence/words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n of its pieces are forced.</source>
        <comment>%n of its pieces is forced.</comment>
        <extracomment>core/pieces/recurrence/words</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No other beginning leads to a tiling, so %1.</source>
        <extracomment>core/pieces/recurrence/words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n ways to cover that cell lead to tilings.</source>
        <comment>%n way to cover that cell leads to tilings.</comment>
        <extracomment>core/pieces/recurrence/words</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Only lengths that are multiples of %1 have tilings.</source>
        <extracomment>core/pieces/recurrence/words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The empty strip has one tiling, so a(0) = 1. From there, the equation gives one value after the other.</source>
        <extracomment>core/pieces/recurrence/words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The empty strip has one tiling, so a(0) = 1, and a ragged end with no columns has none. From there, the equations give one value after the other.</source>
        <extracomment>core/pieces/recurrence/words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These pieces tile no %1 × n strip, whatever its length.</source>
        <extracomment>core/pieces/recurrence/words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 × n strip has a(n) tilings, where each value from n = %2 on follows from the %3 before it. No shorter recurrence holds.</source>
        <extracomment>core/pieces/recurrence/words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 × n strip has a(n) tilings, where %2 from n = %3 on. No shorter recurrence holds.</source>
        <extracomment>core/pieces/recurrence/words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>However the pieces are laid from the left, they never end on a straight line.</source>
        <extracomment>core/pieces/recurrence/words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Splitting on the left end gives one equation, with %1 terms.</source>
        <extracomment>core/pieces/recurrence/words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Splitting on the left end gives %n ragged ends, each with an equation of its own.</source>
        <comment>Splitting on the left end gives %n ragged end, with an equation of its own.</comment>
        <extracomment>core/pieces/recurrence/words</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Splitting on the left end gives %1.</source>
        <extracomment>core/pieces/recurrence/words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 tromino</source>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 trominoes</source>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n %1 trominoes</source>
        <comment>%n %1 tromino</comment>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 tetromino</source>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 tetrominoes</source>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n %1 tetrominoes</source>
        <comment>%n %1 tetromino</comment>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 pentomino</source>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 pentominoes</source>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n %1 pentominoes</source>
        <comment>%n %1 pentomino</comment>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>monomino</source>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>monominoes</source>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n monominoes</source>
        <comment>%n monomino</comment>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>domino</source>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dominoes</source>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n dominoes</source>
        <comment>%n domino</comment>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1-cell piece</source>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1-cell pieces</source>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n pieces of %1 cells</source>
        <comment>%n piece of %1 cells</comment>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 × %2 square</source>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × %2 squares</source>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n squares of %1 × %2</source>
        <comment>%n square of %1 × %2</comment>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 × %2 rectangle</source>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × %2 rectangles</source>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n rectangles of %1 × %2</source>
        <comment>%n rectangle of %1 × %2</comment>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>piece %1 is not one that the tray still has, or does not lie on free cells</source>
        <extracomment>core/pieces/tray/placement</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a piece needs at least one cell</source>
        <extracomment>core/pieces/tray/tray</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a piece of %1 cells is past the limit of %2</source>
        <extracomment>core/pieces/tray/tray</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a piece may be at most %1 cells high and wide</source>
        <extracomment>core/pieces/tray/tray</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a piece&apos;s cells must be in reading order, each once, and start in row 0 and column 0</source>
        <extracomment>core/pieces/tray/tray</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a piece&apos;s cells must hang together through their sides</source>
        <extracomment>core/pieces/tray/tray</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are no pieces</source>
        <extracomment>core/pieces/tray/tray</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 pieces are past the limit of %2</source>
        <extracomment>core/pieces/tray/tray</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there cannot be from %1 to %2 of %3</source>
        <extracomment>core/pieces/tray/tray</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number of pieces may be at most %1</source>
        <extracomment>core/pieces/tray/tray</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected how many after the colon, such as 3, 0-2 or 1-</source>
        <extracomment>core/pieces/tray/tray_text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the range from %1 to %2 is empty</source>
        <extracomment>core/pieces/tray/tray_text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a piece before the colon</source>
        <extracomment>core/pieces/tray/tray_text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no piece &quot;%1%2&quot;: write a name such as T4, a set such as pentominoes, a rectangle such as 2x3, or a drawing such as #./##</source>
        <extracomment>core/pieces/tray/tray_text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a drawing has # for a cell, . for a gap and / between its rows</source>
        <extracomment>core/pieces/tray/tray_text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a piece may have at most %1 cells</source>
        <extracomment>core/pieces/tray/tray_text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list may have at most %1 pieces</source>
        <extracomment>core/pieces/tray/tray_text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a list of pieces, such as T4:15,O4:1</source>
        <extracomment>core/pieces/tray/tray_text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cell %1 cannot be covered by any piece. This case fails.</source>
        <extracomment>core/pieces/words/case_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cell %1 cannot be covered by any piece. So there is no tiling.</source>
        <extracomment>core/pieces/words/case_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cell %1 can be covered in only one way, so this piece is forced.</source>
        <extracomment>core/pieces/words/case_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cell %1 can be covered in %2 ways, but they are all alike by symmetry.</source>
        <extracomment>core/pieces/words/case_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cell %1 can be covered in %2 ways. Suppose it is way %3.</source>
        <extracomment>core/pieces/words/case_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cell %1 can be covered in %2 ways, or %3 up to symmetry. Suppose it is way %4.</source>
        <extracomment>core/pieces/words/case_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Case %1:</source>
        <extracomment>core/pieces/words/case_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exactly %1</source>
        <extracomment>core/pieces/words/clash_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Together the pieces cover %1, but the board has %2.</source>
        <extracomment>core/pieces/words/clash_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Together the pieces can cover only %1, but the board has %2.</source>
        <extracomment>core/pieces/words/clash_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other pieces cover %1. Of the board&apos;s %2, that leaves %3 for the %4, which never covers that.</source>
        <extracomment>core/pieces/words/clash_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pieces that always cover the same add up to %1. Of the board&apos;s %2, that leaves %3 for the others, which can cover only %4.</source>
        <extracomment>core/pieces/words/clash_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n odd numbers</source>
        <comment>%n odd number</comment>
        <extracomment>core/pieces/words/clash_words</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>any even ones</source>
        <extracomment>core/pieces/words/clash_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n even ones</source>
        <comment>an even one</comment>
        <extracomment>core/pieces/words/clash_words</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>That is an odd number, but the board has %1.</source>
        <extracomment>core/pieces/words/clash_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 add up to an even number, but the board has %2.</source>
        <extracomment>core/pieces/words/clash_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 add up to an odd number, but the board has %2.</source>
        <extracomment>core/pieces/words/clash_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 shaded cells</source>
        <comment>%1 shaded cell</comment>
        <extracomment>core/pieces/words/clash_words</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 %2 cells</source>
        <comment>%1 %2 cell</comment>
        <extracomment>core/pieces/words/clash_words</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 points</source>
        <comment>%1 point</comment>
        <extracomment>core/pieces/words/clash_words</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>a sum of %1</source>
        <extracomment>core/pieces/words/clash_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>−%1</source>
        <extracomment>core/pieces/words/clash_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 − %2</source>
        <extracomment>core/pieces/words/clash_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These alone cover %1, but the whole board has only %2.</source>
        <extracomment>core/pieces/words/clash_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is left in the tray to cover the board&apos;s %1.</source>
        <extracomment>core/pieces/words/clash_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pieces cover a multiple of %1 cells, but the board has %2.</source>
        <extracomment>core/pieces/words/clash_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Even numbers add up to an even number, but the board has %1.</source>
        <extracomment>core/pieces/words/clash_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiples of %1 add up to a multiple of %1, but the board has %2.</source>
        <extracomment>core/pieces/words/clash_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The remainders add up to %1, which leaves %2.</source>
        <extracomment>core/pieces/words/clash_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Together the pieces can leave only the remainder %1.</source>
        <extracomment>core/pieces/words/clash_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>But the board has %1, which leaves %2.</source>
        <extracomment>core/pieces/words/clash_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>every other column</source>
        <extracomment>core/pieces/words/color_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stripes that repeat every %1 columns</source>
        <extracomment>core/pieces/words/color_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>every other row</source>
        <extracomment>core/pieces/words/color_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stripes that repeat every %1 rows</source>
        <extracomment>core/pieces/words/color_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>diagonal stripes that repeat every %1 cells</source>
        <extracomment>core/pieces/words/color_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>falling diagonal stripes that repeat every %1 cells</source>
        <extracomment>core/pieces/words/color_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>blocks of %1 × %1 cells</source>
        <extracomment>core/pieces/words/color_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this repeating pattern</source>
        <extracomment>core/pieces/words/color_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>plain</source>
        <extracomment>core/pieces/words/color_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dotted</source>
        <extracomment>core/pieces/words/color_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>striped</source>
        <extracomment>core/pieces/words/color_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>crossed</source>
        <extracomment>core/pieces/words/color_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ringed</source>
        <extracomment>core/pieces/words/color_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>boxed</source>
        <extracomment>core/pieces/words/color_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n plain</source>
        <comment>%n plain</comment>
        <extracomment>core/pieces/words/color_words</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dotted</source>
        <comment>%n dotted</comment>
        <extracomment>core/pieces/words/color_words</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n striped</source>
        <comment>%n striped</comment>
        <extracomment>core/pieces/words/color_words</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n crossed</source>
        <comment>%n crossed</comment>
        <extracomment>core/pieces/words/color_words</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ringed</source>
        <comment>%n ringed</comment>
        <extracomment>core/pieces/words/color_words</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n boxed</source>
        <comment>%n boxed</comment>
        <extracomment>core/pieces/words/color_words</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Shade the board like a chessboard.</source>
        <extracomment>core/pieces/words/color_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shade the cells like this.</source>
        <extracomment>core/pieces/words/color_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shade %1.</source>
        <extracomment>core/pieces/words/color_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Color the board like a chessboard.</source>
        <extracomment>core/pieces/words/color_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Color the cells like this.</source>
        <extracomment>core/pieces/words/color_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Color %1.</source>
        <extracomment>core/pieces/words/color_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each line has an even number of cells on one side.</source>
        <extracomment>core/pieces/words/cut_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n lines have an even number of cells on one side.</source>
        <comment>%n line has an even number of cells on one side.</comment>
        <extracomment>core/pieces/words/cut_words</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Whole dominoes cover an even number there, so the halves of cut dominoes are even in number too: at least 2.</source>
        <extracomment>core/pieces/words/cut_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The other %n lines cut at least 1.</source>
        <comment>The other line cuts at least 1.</comment>
        <extracomment>core/pieces/words/cut_words</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>On one side of a line, whole pieces cover a multiple of %1 cells, and cut pieces cover the rest.</source>
        <extracomment>core/pieces/words/cut_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cut piece has %1 of its cells there.</source>
        <extracomment>core/pieces/words/cut_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cut piece has %1 of its cells above a level line, or %2 to the left of an upright one.</source>
        <extracomment>core/pieces/words/cut_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So each line cuts at least as many pieces as the number at its end.</source>
        <extracomment>core/pieces/words/cut_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Suppose that each of the board&apos;s %n inner grid lines cuts a piece.</source>
        <comment>Suppose that the board&apos;s %n inner grid line cuts a piece.</comment>
        <extracomment>core/pieces/words/cut_words</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>So every tiling has a fault line.</source>
        <extracomment>core/pieces/words/cut_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>A domino crosses only one line, so the lines need %1 dominoes.</source>
        <comment>A domino crosses only one line, so the lines need %1 domino.</comment>
        <extracomment>core/pieces/words/cut_words</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>But %1 hold only %2.</source>
        <extracomment>core/pieces/words/cut_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The lines need %1 cuts.</source>
        <comment>The lines need %1 cut.</comment>
        <extracomment>core/pieces/words/cut_words</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>But %1 hold at most %2, and each crosses at most %3: that makes %4.</source>
        <extracomment>core/pieces/words/cut_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n lines</source>
        <comment>%n line</comment>
        <extracomment>core/pieces/words/cut_words</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Whichever cell is left, the board has %1 to cover.</source>
        <extracomment>core/pieces/words/left_cell_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So no cell can be left.</source>
        <extracomment>core/pieces/words/left_cell_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suppose that a shaded cell is left. Without it, the board has %1, with %2.</source>
        <extracomment>core/pieces/words/left_cell_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suppose that a plain cell is left. Without it, the board has %1, with %2.</source>
        <extracomment>core/pieces/words/left_cell_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So no shaded cell can be left.</source>
        <extracomment>core/pieces/words/left_cell_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So no plain cell can be left.</source>
        <extracomment>core/pieces/words/left_cell_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This tiling leaves cell %1.</source>
        <extracomment>core/pieces/words/left_cell_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>This is one of the %n tilings that leave cell %1.</source>
        <comment>This is the only tiling that leaves cell %1.</comment>
        <extracomment>core/pieces/words/left_cell_words</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No cell can be left</source>
        <extracomment>core/pieces/words/left_cell_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>At least %n cells can be left</source>
        <comment>At least %n cell can be left</comment>
        <extracomment>core/pieces/words/left_cell_words</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cells can be left</source>
        <comment>%n cell can be left</comment>
        <extracomment>core/pieces/words/left_cell_words</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cells can be left.</source>
        <comment>%n cell can be left.</comment>
        <extracomment>core/pieces/words/left_cell_words</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The search was cut short with %n cells still open.</source>
        <comment>The search was cut short with %n cell still open.</comment>
        <extracomment>core/pieces/words/left_cell_words</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No tiling leaves exactly one cell.</source>
        <extracomment>core/pieces/words/left_cell_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any one of the %1 cells can be left.</source>
        <extracomment>core/pieces/words/left_cell_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any one of %1 cells can be left, and no other.</source>
        <extracomment>core/pieces/words/left_cell_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Exactly %n cells can be left: %1.</source>
        <comment>Only cell %1 can be left.</comment>
        <extracomment>core/pieces/words/left_cell_words</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>pieces %1</source>
        <extracomment>core/pieces/words/piece_names</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n pieces %1</source>
        <comment>%n piece %1</comment>
        <extracomment>core/pieces/words/piece_names</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The tray asks for %1.</source>
        <extracomment>core/pieces/words/piece_names</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tray asks for %1 of each of its %2 pieces.</source>
        <extracomment>core/pieces/words/piece_names</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give %1 to each %3 cell, and %2 to each other cell.</source>
        <extracomment>core/pieces/words/point_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count the plain cells, at 1 point each.</source>
        <extracomment>core/pieces/words/point_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count plain less shaded: 1 point for a plain cell, and −1 for a shaded one.</source>
        <extracomment>core/pieces/words/point_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count shaded less plain: 1 point for a shaded cell, and −1 for a plain one.</source>
        <extracomment>core/pieces/words/point_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give %1 to each shaded cell, and %2 to each plain cell.</source>
        <extracomment>core/pieces/words/point_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the %1 cells, that makes %2.</source>
        <extracomment>core/pieces/words/point_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn them into points: add %1 to each.</source>
        <extracomment>core/pieces/words/point_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn them into points: multiply each by %1, and add %2.</source>
        <extracomment>core/pieces/words/point_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 cells then have %2.</source>
        <extracomment>core/pieces/words/point_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search ran out of memory before it found a tiling or a proof.</source>
        <extracomment>core/pieces/words/verdict_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search ran out of time before it found a tiling or a proof.</source>
        <extracomment>core/pieces/words/verdict_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two different tilings were found.</source>
        <extracomment>core/pieces/words/verdict_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A search of all other ways found no second tiling.</source>
        <extracomment>core/pieces/words/verdict_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tiling was found, and memory ran out in the search for a second.</source>
        <extracomment>core/pieces/words/verdict_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tiling was found, and time ran out in the search for a second.</source>
        <extracomment>core/pieces/words/verdict_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each of %1 cases ends at a cell that nothing can cover.</source>
        <extracomment>core/pieces/words/verdict_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing can cover cell %1.</source>
        <extracomment>core/pieces/words/verdict_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pieces that are forced, up to symmetry, leave nothing that can cover cell %1.</source>
        <extracomment>core/pieces/words/verdict_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pieces that are forced leave nothing that can cover cell %1.</source>
        <extracomment>core/pieces/words/verdict_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A search of every way to lay the pieces found no tiling. It found no short proof either.</source>
        <extracomment>core/pieces/words/verdict_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At least one tiling</source>
        <extracomment>core/pieces/words/verdict_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search could not settle whether this coloring is a proof.</source>
        <extracomment>core/pieces/words/verdict_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No choice among what the pieces can cover adds up to %1 cells.</source>
        <extracomment>core/pieces/words/verdict_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The colors allow it: the pieces can cover exactly %1 cells.</source>
        <extracomment>core/pieces/words/verdict_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n pieces on %1</source>
        <comment>%n piece on %1</comment>
        <extracomment>core/pieces/words/verdict_words</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1, plus %2</source>
        <extracomment>core/pieces/words/verdict_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The colors allow it: %1 would cover exactly the board&apos;s %2 cells.</source>
        <extracomment>core/pieces/words/verdict_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cells</source>
        <extracomment>core/pieces/words/weight_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shaded cells</source>
        <extracomment>core/pieces/words/weight_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cells</source>
        <extracomment>core/pieces/words/weight_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sums</source>
        <extracomment>core/pieces/words/weight_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>points</source>
        <extracomment>core/pieces/words/weight_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each %1</source>
        <extracomment>core/pieces/words/weight_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each piece</source>
        <extracomment>core/pieces/words/weight_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each other piece</source>
        <extracomment>core/pieces/words/weight_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>And %1 covers %2.</source>
        <extracomment>core/pieces/words/weight_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wherever it lies, %1 covers %2.</source>
        <extracomment>core/pieces/words/weight_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No %1 fits anywhere on this board.</source>
        <extracomment>core/pieces/words/weight_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <extracomment>core/pieces/words/weight_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wherever a piece lies, divide what it covers by %1. The remainder is %2.</source>
        <extracomment>core/pieces/words/weight_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Each piece has %n cells.</source>
        <comment>Each piece has %n cell.</comment>
        <extracomment>core/pieces/words/weight_words</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Count the cells: %1.</source>
        <extracomment>core/pieces/words/weight_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of the %2</source>
        <extracomment>core/pieces/words/weight_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There must be at least %1, since the others fill at most %2 of the %3 cells.</source>
        <extracomment>core/pieces/words/weight_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is room for at most %1, since the others fill at least %2 of the %3 cells.</source>
        <extracomment>core/pieces/words/weight_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>To cover %1 takes exactly %n pieces.</source>
        <comment>To cover %1 takes exactly %n piece.</comment>
        <extracomment>core/pieces/words/weight_words</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The only way to make up %1 is with %2.</source>
        <extracomment>core/pieces/words/weight_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are only %1 ways to make up %2.</source>
        <extracomment>core/pieces/words/weight_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No choice from the tray has exactly %1.</source>
        <extracomment>core/pieces/words/weight_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try every choice of pieces with %1: none covers the board&apos;s %2.</source>
        <extracomment>core/pieces/words/weight_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sum of %1</source>
        <extracomment>core/pieces/words/weight_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The nearest is %1.</source>
        <extracomment>core/pieces/words/weight_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>But the tray asks for that piece.</source>
        <extracomment>core/pieces/words/weight_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suppose it is with %1.</source>
        <extracomment>core/pieces/words/weight_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On division by %1, the remainder is %2.</source>
        <extracomment>core/pieces/words/weight_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That makes %1 cells.</source>
        <extracomment>core/pieces/words/weight_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wherever it lies, a piece covers equally many cells of each color.</source>
        <extracomment>core/pieces/words/weight_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Together the pieces cover equally many of each color too, but the board has %1.</source>
        <extracomment>core/pieces/words/weight_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>colors</source>
        <extracomment>core/pieces/words/weight_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>colors %1 are in pieces</source>
        <comment>color %1 is in pieces</comment>
        <extracomment>core/problems/castle/building</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>the number of cases</source>
        <extracomment>core/problems/castle/castle_format</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this castle is past the limit of %1 colors</source>
        <extracomment>core/problems/castle/castle_problem</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the answer is past the limit of %1 cases</source>
        <extracomment>core/problems/castle/castle_problem</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the answer is empty</source>
        <extracomment>core/problems/castle/castle_problem</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unexpected %1; a cell is . L R U or D</source>
        <extracomment>core/problems/coloring/coloring_format</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>row %1 has %2, but the header says %3</source>
        <extracomment>core/problems/coloring/coloring_format</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the number of rows</source>
        <extracomment>core/problems/coloring/coloring_format</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the number of columns</source>
        <extracomment>core/problems/coloring/coloring_format</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the input ends before row %1 of %2</source>
        <extracomment>core/problems/coloring/coloring_format</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a painting, which does not tell where the dominoes lie; give its input as well</source>
        <extracomment>core/problems/coloring/coloring_problem</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected %1, a whole number, but found %2</source>
        <extracomment>core/problems/input_reader</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be at least %2, but is %3</source>
        <extracomment>core/problems/input_reader</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2, past the limit of %3</source>
        <extracomment>core/problems/input_reader</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the input ends where %1 should be</source>
        <extracomment>core/problems/input_reader</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unexpected %1 after the end of the input</source>
        <extracomment>core/problems/input_reader</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected ROWSxCOLUMNS, such as 6x8, but found %1</source>
        <extracomment>core/problems/input_reader</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no case %1; %2</source>
        <extracomment>core/problems/input_reader</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>case 1 is the only one</source>
        <extracomment>core/problems/input_reader</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cases run from 1 to %1</source>
        <extracomment>core/problems/input_reader</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the next term</source>
        <extracomment>core/questions/any_length_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its recurrence has %1 numbers, and a task asks for at most %2</source>
        <extracomment>core/questions/any_length_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the numbers of the recurrence</source>
        <extracomment>core/questions/any_length_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In how many ways, at any length?</source>
        <extracomment>core/questions/any_length_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n cells left to cover.</source>
        <comment>%n cell left to cover.</comment>
        <extracomment>core/questions/best_attempt</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>A piece still fits.</source>
        <extracomment>core/questions/best_attempt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No piece fits any more.</source>
        <extracomment>core/questions/best_attempt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is room for another piece.</source>
        <extracomment>core/questions/best_attempt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No more can be laid.</source>
        <extracomment>core/questions/best_attempt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have %1.</source>
        <extracomment>core/questions/best_attempt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: nobody can do better.</source>
        <extracomment>core/questions/best_attempt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have %1. The search found nothing better, but could not rule it out.</source>
        <extracomment>core/questions/best_attempt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have %1, but more are possible.</source>
        <extracomment>core/questions/best_attempt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have %1, but it can be done with fewer.</source>
        <extracomment>core/questions/best_attempt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it needs a board with nothing laid on it</source>
        <extracomment>core/questions/best_questions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the board has no tiling</source>
        <extracomment>core/questions/best_questions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the best was not settled within the work that a page may take</source>
        <extracomment>core/questions/best_questions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no piece fits on this board</source>
        <extracomment>core/questions/best_questions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many fit?</source>
        <extracomment>core/questions/best_questions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lay as many pieces as fit</source>
        <extracomment>core/questions/best_questions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say how many pieces fit</source>
        <extracomment>core/questions/best_questions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the most that fit</source>
        <extracomment>core/questions/best_questions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How few cells block it?</source>
        <extracomment>core/questions/best_questions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark the fewest cells that leave no room</source>
        <extracomment>core/questions/best_questions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say how few cells block it</source>
        <extracomment>core/questions/best_questions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the fewest that block it</source>
        <extracomment>core/questions/best_questions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How few pieces jam it?</source>
        <extracomment>core/questions/best_questions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lay the fewest pieces that leave no room</source>
        <extracomment>core/questions/best_questions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say how few pieces jam it</source>
        <extracomment>core/questions/best_questions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the fewest that jam it</source>
        <extracomment>core/questions/best_questions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is the best mix?</source>
        <extracomment>core/questions/best_questions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tile with the fewest pieces</source>
        <extracomment>core/questions/best_questions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tile with the most pieces</source>
        <extracomment>core/questions/best_questions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tile with the fewest of the tray&apos;s first piece</source>
        <extracomment>core/questions/best_questions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tile with the most of the tray&apos;s first piece</source>
        <extracomment>core/questions/best_questions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it needs free cells that can be tiled</source>
        <extracomment>core/questions/blocking_tasks</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block two cells.</source>
        <extracomment>core/questions/blocking_tasks</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block one more cell.</source>
        <extracomment>core/questions/blocking_tasks</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>You blocked %n cells. Keep only two.</source>
        <comment>You blocked %n cell. Keep only two.</comment>
        <extracomment>core/questions/blocking_tasks</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>These two have the same color. Block one light cell and one dark cell.</source>
        <extracomment>core/questions/blocking_tasks</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now there is no tiling.</source>
        <extracomment>core/questions/blocking_tasks</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One light and one dark cell are gone, and the rest can still be tiled.</source>
        <extracomment>core/questions/blocking_tasks</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it needs an empty square board</source>
        <extracomment>core/questions/blocking_tasks</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>You blocked %n cells, but may block only %1.</source>
        <comment>You blocked %n cell, but may block only %1.</comment>
        <extracomment>core/questions/blocking_tasks</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Exactly one tiling.</source>
        <extracomment>core/questions/blocking_tasks</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So far there is no tiling.</source>
        <extracomment>core/questions/blocking_tasks</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So far there is more than one tiling.</source>
        <extracomment>core/questions/blocking_tasks</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>You may block %n more cells.</source>
        <comment>You may block %n more cell.</comment>
        <extracomment>core/questions/blocking_tasks</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>There is no tiling.</source>
        <extracomment>core/questions/blocking_tasks</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is more than one tiling.</source>
        <extracomment>core/questions/blocking_tasks</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it needs free cells</source>
        <extracomment>core/questions/blocking_tasks</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it needs a larger board with as many light cells as dark ones</source>
        <extracomment>core/questions/blocking_tasks</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The colors are balanced, yet there is no tiling.</source>
        <extracomment>core/questions/blocking_tasks</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block as many light cells as dark ones.</source>
        <extracomment>core/questions/blocking_tasks</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 light and %2 dark cells are left. Make the two numbers equal.</source>
        <extracomment>core/questions/blocking_tasks</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The colors are balanced, but this board can still be tiled. Block more, or other cells.</source>
        <extracomment>core/questions/blocking_tasks</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block two cells, leaving a tiling</source>
        <extracomment>core/questions/blocking_tasks</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block n cells, leaving one tiling</source>
        <extracomment>core/questions/blocking_tasks</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave even colors but no tiling</source>
        <extracomment>core/questions/blocking_tasks</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it needs a castle of at most %1 colors</source>
        <extracomment>core/questions/castle_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of colors has changed. Undo that, and try again.</source>
        <extracomment>core/questions/castle_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every block is placed, and every color is in one piece.</source>
        <extracomment>core/questions/castle_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Every block is placed, but colors %1 are in pieces. Lift a block, and move it.</source>
        <comment>Every block is placed, but color %1 is in pieces. Lift a block, and move it.</comment>
        <extracomment>core/questions/castle_question</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n blocks left to place.</source>
        <comment>%n block left to place.</comment>
        <extracomment>core/questions/castle_question</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So far, colors %1 are in pieces.</source>
        <comment>So far, color %1 is in pieces.</comment>
        <extracomment>core/questions/castle_question</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Can the castle be built?</source>
        <extracomment>core/questions/castle_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build the castle</source>
        <extracomment>core/questions/castle_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count the blocks</source>
        <extracomment>core/questions/castle_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the number of blocks</source>
        <extracomment>core/questions/castle_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count the cubes of one color</source>
        <extracomment>core/questions/castle_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the number of cubes of each color</source>
        <extracomment>core/questions/castle_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick an answer.</source>
        <extracomment>core/questions/choice_task</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A coloring proves it.</source>
        <extracomment>core/questions/coach</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of tilings is %1.</source>
        <extracomment>core/questions/counting_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>counting these tilings takes more work than a page may take</source>
        <extracomment>core/questions/counting_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In how many ways?</source>
        <extracomment>core/questions/counting_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the number of tilings</source>
        <extracomment>core/questions/counting_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the board has no tiling with all dominoes that way</source>
        <extracomment>core/questions/flipping_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No flips lead to this tiling. Undo, and only flip.</source>
        <extracomment>core/questions/flipping_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are there, by flips alone.</source>
        <extracomment>core/questions/flipping_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>From here it takes %n more flips.</source>
        <comment>From here it takes %n more flip.</comment>
        <extracomment>core/questions/flipping_question</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>it needs a board that dominoes cover</source>
        <extracomment>core/questions/flipping_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no flips lead to its goal</source>
        <extracomment>core/questions/flipping_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no flips lead from the lowest tiling to the highest</source>
        <extracomment>core/questions/flipping_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many pairs can flip?</source>
        <extracomment>core/questions/flipping_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the number of pairs that can flip</source>
        <extracomment>core/questions/flipping_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many flips apart?</source>
        <extracomment>core/questions/flipping_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many flips from lowest to highest?</source>
        <extracomment>core/questions/flipping_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the number of flips needed</source>
        <extracomment>core/questions/flipping_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip until all lie flat</source>
        <extracomment>core/questions/flipping_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip until all stand upright</source>
        <extracomment>core/questions/flipping_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip to the lowest tiling</source>
        <extracomment>core/questions/flipping_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip to the highest tiling</source>
        <extracomment>core/questions/flipping_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board has only one tiling as it is.</source>
        <extracomment>core/questions/forcing_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n dominoes can force all the others, and fewer cannot.</source>
        <comment>%n domino can force all the others.</comment>
        <extracomment>core/questions/forcing_question</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>it needs an empty square, or at most %1 free cells</source>
        <extracomment>core/questions/forcing_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the board has only one tiling as it is</source>
        <extracomment>core/questions/forcing_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You laid %1, but it can be done with %2.</source>
        <extracomment>core/questions/forcing_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rest is forced, and nobody can do it with fewer.</source>
        <extracomment>core/questions/forcing_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is more than one tiling. You may lay %1 more.</source>
        <extracomment>core/questions/forcing_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is still a choice.</source>
        <extracomment>core/questions/forcing_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move a domino.</source>
        <extracomment>core/questions/forcing_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How few force the rest?</source>
        <extracomment>core/questions/forcing_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Force the rest with fewest dominoes</source>
        <extracomment>core/questions/forcing_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no tiling was found within the work that a page may take</source>
        <extracomment>core/questions/laying_tasks</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rest cannot be covered.</source>
        <extracomment>core/questions/laying_tasks</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lift a piece.</source>
        <extracomment>core/questions/laying_tasks</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is room for another domino.</source>
        <extracomment>core/questions/laying_tasks</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n dominoes: nobody can do better.</source>
        <comment>%n domino: nobody can do better.</comment>
        <extracomment>core/questions/laying_tasks</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You laid %n dominoes, but more fit if you move some.</source>
        <comment>You laid %n domino, but more fit if you move it.</comment>
        <extracomment>core/questions/laying_tasks</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>no domino is forced on this board</source>
        <extracomment>core/questions/laying_tasks</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The domino on %1 and %2 is a guess: each of its cells has another free neighbor.</source>
        <extracomment>core/questions/laying_tasks</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lay a domino that is forced.</source>
        <extracomment>core/questions/laying_tasks</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cell %1 had only one free neighbor.</source>
        <extracomment>core/questions/laying_tasks</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cover the board</source>
        <extracomment>core/questions/laying_tasks</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lay as many dominoes as fit</source>
        <extracomment>core/questions/laying_tasks</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lay a forced domino</source>
        <extracomment>core/questions/laying_tasks</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no cell was found that can be left</source>
        <extracomment>core/questions/left_cell_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block one cell.</source>
        <extracomment>core/questions/left_cell_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only one cell can be left. Click the others to free them.</source>
        <extracomment>core/questions/left_cell_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without cell %1, the rest can be tiled.</source>
        <extracomment>core/questions/left_cell_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without cell %1 there is no tiling.</source>
        <extracomment>core/questions/left_cell_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block one cell, leaving a tiling</source>
        <extracomment>core/questions/left_cell_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a whole number.</source>
        <extracomment>core/questions/number_task</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes, %1 is %2.</source>
        <extracomment>core/questions/number_task</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No, %1 is larger than that.</source>
        <extracomment>core/questions/number_task</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No, %1 is smaller than that.</source>
        <extracomment>core/questions/number_task</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is right.</source>
        <extracomment>core/questions/own_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is not it.</source>
        <extracomment>core/questions/own_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own question</source>
        <extracomment>core/questions/own_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick one of your own answers</source>
        <extracomment>core/questions/own_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the board cannot be painted in balance</source>
        <extracomment>core/questions/painting_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not yet: %1.</source>
        <extracomment>core/questions/painting_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n cells left to paint.</source>
        <comment>%n cell left to paint.</comment>
        <extracomment>core/questions/painting_question</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Every row and every column is in balance.</source>
        <extracomment>core/questions/painting_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It can be painted: every row and column has an even number of covered cells.</source>
        <extracomment>core/questions/painting_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>It cannot be painted: %1 has %n covered cells, an odd number.</source>
        <comment>It cannot be painted: %1 has %n covered cell, an odd number.</comment>
        <extracomment>core/questions/painting_question</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>the board can be painted, so no row or column is odd</source>
        <extracomment>core/questions/painting_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark the covered cells of one row or column.</source>
        <extracomment>core/questions/painting_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Dominoes cover %n cells of %1.</source>
        <comment>Dominoes cover %n cell of %1.</comment>
        <extracomment>core/questions/painting_question</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>That is even, so they can be half white and half black.</source>
        <extracomment>core/questions/painting_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is odd, so they cannot be half white and half black.</source>
        <extracomment>core/questions/painting_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark the other covered cells of the row or column too.</source>
        <extracomment>core/questions/painting_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The marks must all lie in one row, or all in one column.</source>
        <extracomment>core/questions/painting_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it needs an empty board of at least 2 × 3</source>
        <extracomment>core/questions/painting_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lay a few dominoes.</source>
        <extracomment>core/questions/painting_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rule can paint this yet: %1 has an odd number of covered cells.</source>
        <extracomment>core/questions/painting_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rule paints this board in balance. Move a domino.</source>
        <extracomment>core/questions/painting_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken! This board can be painted, but by the rule %1.</source>
        <extracomment>core/questions/painting_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can it be painted in balance?</source>
        <extracomment>core/questions/painting_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint it in balance</source>
        <extracomment>core/questions/painting_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes</source>
        <extracomment>core/questions/painting_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then show it: paint a row or a column at a time, and watch for one that cannot balance.</source>
        <extracomment>core/questions/painting_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No</source>
        <extracomment>core/questions/painting_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which row or column would be at fault? Count the covered cells of each.</source>
        <extracomment>core/questions/painting_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark a line that cannot balance</source>
        <extracomment>core/questions/painting_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lay dominoes that beat the parity rule</source>
        <extracomment>core/questions/painting_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no coloring was found that proves the board impossible</source>
        <extracomment>core/questions/proving_tasks</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the area alone is a proof, with no coloring</source>
        <extracomment>core/questions/proving_tasks</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Color some cells, or pick a pattern.</source>
        <extracomment>core/questions/proving_tasks</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the board can be tiled, so no cells are crowded</source>
        <extracomment>core/questions/proving_tasks</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark cells of one color that have too few neighbors.</source>
        <extracomment>core/questions/proving_tasks</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cell %1 is not free, so it needs no partner.</source>
        <extracomment>core/questions/proving_tasks</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells %1 and %2 differ in color. Mark cells of one color only.</source>
        <extracomment>core/questions/proving_tasks</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n marked cells</source>
        <comment>%n marked cell</comment>
        <extracomment>core/questions/proving_tasks</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n free neighbors</source>
        <comment>%n free neighbor</comment>
        <extracomment>core/questions/proving_tasks</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and %2: one cell must go without.</source>
        <extracomment>core/questions/proving_tasks</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2: that is still enough for all. Add cells that share these neighbors, or start elsewhere.</source>
        <extracomment>core/questions/proving_tasks</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prove it impossible by a coloring</source>
        <extracomment>core/questions/proving_tasks</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark cells with too few neighbors</source>
        <extracomment>core/questions/proving_tasks</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not all of these sizes were settled within the work that a page may take</source>
        <extracomment>core/questions/sizes_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the number of sizes that can be tiled</source>
        <extracomment>core/questions/sizes_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For which sizes?</source>
        <extracomment>core/questions/sizes_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grow it both ways equally, up to 100 rows: how many sizes can be tiled?</source>
        <extracomment>core/questions/sizes_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make it longer, up to 100 columns: how many sizes can be tiled?</source>
        <extracomment>core/questions/sizes_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many sizes up to 12 × 12 can be tiled?</source>
        <extracomment>core/questions/sizes_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board has changed its size. Undo that, and try again.</source>
        <extracomment>core/questions/solving</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cell %1 is part of the question. Put it back as it was.</source>
        <extracomment>core/questions/solving</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A piece that was part of the question is gone. Put it back.</source>
        <extracomment>core/questions/solving</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This task cannot be done: %1.</source>
        <extracomment>core/questions/solving</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a count at any length needs a rectangle with no blocked cell, whose height it keeps</source>
        <extracomment>core/questions/strip_practice</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a(%1) as a whole number.</source>
        <extracomment>core/questions/strip_practice</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes, a(%1) = %2.</source>
        <extracomment>core/questions/strip_practice</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No, a(%1) is larger than that.</source>
        <extracomment>core/questions/strip_practice</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No, a(%1) is smaller than that.</source>
        <extracomment>core/questions/strip_practice</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes, %1.</source>
        <extracomment>core/questions/strip_practice</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Give %n whole numbers, one for each box, with commas between them.</source>
        <comment>Give %n whole number, for the box.</comment>
        <extracomment>core/questions/strip_practice</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No, these numbers make a(%1) = %2, but it is %3.</source>
        <extracomment>core/questions/strip_practice</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No, these numbers fail for a longer strip.</source>
        <extracomment>core/questions/strip_practice</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the kind %1 is not one of %2</source>
        <extracomment>core/questions/task</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its goal must be one of %1</source>
        <extracomment>core/questions/task</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it needs two or more choices, and a right one among them</source>
        <extracomment>core/questions/task</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one of its choices has no text</source>
        <extracomment>core/questions/task</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it needs a castle</source>
        <extracomment>core/questions/task</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it needs a board</source>
        <extracomment>core/questions/task</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it needs a board of the kind coloring</source>
        <extracomment>core/questions/task</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it needs a board without a tray of pieces</source>
        <extracomment>core/questions/task</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its board is past the limit of %1 cells</source>
        <extracomment>core/questions/task</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is exactly one tiling.</source>
        <extracomment>core/questions/tiling_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>All %n cells can be covered.</source>
        <comment>The %n cell can be covered.</comment>
        <extracomment>core/questions/tiling_question</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>the search did not settle it within the work that a page may take</source>
        <extracomment>core/questions/tiling_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not give up yet. Start where there is least room.</source>
        <extracomment>core/questions/tiling_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then show it: try to cover the board, and watch where you get stuck.</source>
        <extracomment>core/questions/tiling_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No tiling, one, or more?</source>
        <extracomment>core/questions/tiling_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exactly one</source>
        <extracomment>core/questions/tiling_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try to cover the board. Do you get stuck, or do you ever have a choice?</source>
        <extracomment>core/questions/tiling_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More than one</source>
        <extracomment>core/questions/tiling_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then show it: try to cover the board in two different ways.</source>
        <extracomment>core/questions/tiling_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count the light cells</source>
        <extracomment>core/questions/tiling_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the number of light cells</source>
        <extracomment>core/questions/tiling_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count the dark cells</source>
        <extracomment>core/questions/tiling_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the number of dark cells</source>
        <extracomment>core/questions/tiling_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many dominoes fit?</source>
        <extracomment>core/questions/tiling_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the number of dominoes that fit</source>
        <extracomment>core/questions/tiling_question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a random tiling</source>
        <extracomment>core/sampling/sampler</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an Aztec diamond has an order of at least 1</source>
        <extracomment>core/sampling/shuffle_animation</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>order %1 is past the limit of %2 for an animation</source>
        <extracomment>core/sampling/shuffle_animation</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the tray limits the number of %1, and a limit does not grow with the board: allow any number of each piece</source>
        <extracomment>core/sizes/rules/checker</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the tray allows no piece</source>
        <extracomment>core/sizes/rules/checker</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the board has no free cell</source>
        <extracomment>core/sizes/rules/family</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the repeated row must be from 1 to %1</source>
        <extracomment>core/sizes/rules/family</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the repeated column must be from 1 to %1</source>
        <extracomment>core/sizes/rules/family</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a family must start from a board of at most %1 × %1, and this one starts from %2 × %3</source>
        <extracomment>core/sizes/rules/family</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a side is a letter, or a number from 1 to %1</source>
        <extracomment>core/sizes/rules/family</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a size is a number from 1 to %1, or two of them, such as 5x12</source>
        <extracomment>core/sizes/rules/family</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × %2 is no size of this family, which grows from %3 × %4</source>
        <extracomment>core/sizes/rules/family</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>M or N</source>
        <extracomment>core/sizes/words/conditions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>both M and N</source>
        <extracomment>core/sizes/words/conditions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the other</source>
        <extracomment>core/sizes/words/conditions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>M and N are both even</source>
        <extracomment>core/sizes/words/conditions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>M and N are both odd</source>
        <extracomment>core/sizes/words/conditions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is even</source>
        <extracomment>core/sizes/words/conditions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is odd</source>
        <extracomment>core/sizes/words/conditions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 divides neither M nor N</source>
        <extracomment>core/sizes/words/conditions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not divide %2</source>
        <extracomment>core/sizes/words/conditions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 divides %2</source>
        <extracomment>core/sizes/words/conditions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>M and N both leave %1 on division by %2</source>
        <extracomment>core/sizes/words/conditions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 leaves %2 on division by %3</source>
        <extracomment>core/sizes/words/conditions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, or %2</source>
        <extracomment>core/sizes/words/conditions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a side is %1</source>
        <extracomment>core/sizes/words/description</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one side is %1 and %2</source>
        <extracomment>core/sizes/words/description</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <extracomment>core/sizes/words/description</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2 and %3</source>
        <extracomment>core/sizes/words/description</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>N is %1</source>
        <extracomment>core/sizes/words/description</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is %1 either way round</source>
        <extracomment>core/sizes/words/description</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is %1</source>
        <extracomment>core/sizes/words/description</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sizes with the wrong area</source>
        <extracomment>core/sizes/words/outline</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, either way round</source>
        <extracomment>core/sizes/words/outline</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wherever it lies, a piece covers %1 of the shaded cells.</source>
        <extracomment>core/sizes/words/reasons</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A piece of %1 cells covers %2 of the shaded cells.</source>
        <extracomment>core/sizes/words/reasons</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an even number</source>
        <extracomment>core/sizes/words/reasons</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an odd number</source>
        <extracomment>core/sizes/words/reasons</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a multiple of %1</source>
        <extracomment>core/sizes/words/reasons</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 more than a multiple of %2</source>
        <extracomment>core/sizes/words/reasons</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has a tiling of its own.</source>
        <extracomment>core/sizes/words/reasons</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take a tiling of %1, and glue in blocks that add %2, as often as you like.</source>
        <extracomment>core/sizes/words/reasons</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tiling of %1 takes in a band of %2. Pieces cross both edges of a band alike, so it can be repeated as often as you like.</source>
        <extracomment>core/sizes/words/reasons</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n cells, which is no multiple of %2.</source>
        <comment>%1 has %n cell, which is no multiple of %2.</comment>
        <extracomment>core/sizes/words/reasons</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Each piece has %1 cells.</source>
        <extracomment>core/sizes/words/reasons</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cells of each piece are a multiple of %1.</source>
        <extracomment>core/sizes/words/reasons</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wherever a piece lies, the numbers under it add up to a multiple of %1. But all the numbers of %2 add up to %3, which is none.</source>
        <extracomment>core/sizes/words/reasons</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>So the %n pieces for %1 cover %2, but the board has %3.</source>
        <comment>So the %n piece for %1 covers %2, but the board has %3.</comment>
        <extracomment>core/sizes/words/reasons</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>So pieces that fill %1 cover %2, but the board has %3.</source>
        <extracomment>core/sizes/words/reasons</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No piece can cover the marked cell, however the board goes on.</source>
        <extracomment>core/sizes/words/reasons</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No piece can cover the marked cell.</source>
        <extracomment>core/sizes/words/reasons</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Near this corner there are %n cases, and each leaves a cell that nothing covers.</source>
        <comment>Near this corner the pieces are forced, and leave a cell that nothing covers.</comment>
        <extracomment>core/sizes/words/reasons</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %n cases, and each leaves a cell that nothing covers.</source>
        <comment>The pieces are forced, and leave a cell that nothing covers.</comment>
        <extracomment>core/sizes/words/reasons</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Fill the strip from one end, in every possible way.</source>
        <extracomment>core/sizes/words/reasons</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Cover just the %n lines along one edge, in every way.</source>
        <comment>Cover just the cells along one edge, in every way.</comment>
        <extracomment>core/sizes/words/reasons</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>At length %1, no way ends flush with the board.</source>
        <extracomment>core/sizes/words/reasons</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Soon the same ragged ends come round every %n steps, and at length %1 none of them ends flush with the board.</source>
        <comment>Soon the same ragged ends come up at each step, and at length %1 none of them ends flush with the board.</comment>
        <extracomment>core/sizes/words/reasons</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The same holds for all these sizes.</source>
        <extracomment>core/sizes/words/reasons</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A search found no tiling of %1. That is seen, not proved.</source>
        <extracomment>core/sizes/words/reasons</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rule covers %1, so it is open.</source>
        <extracomment>core/sizes/words/reasons</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has a tiling.</source>
        <extracomment>core/sizes/words/reasons</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no tiling.</source>
        <extracomment>core/sizes/words/reasons</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, unless %2</source>
        <extracomment>core/sizes/words/statement</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, and otherwise when %2</source>
        <extracomment>core/sizes/words/statement</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>its size is in one of %n proved classes</source>
        <comment>its size is in %n proved class</comment>
        <extracomment>core/sizes/words/statement</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>it has any size</source>
        <extracomment>core/sizes/words/statement</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This board, grown to %1,</source>
        <extracomment>core/sizes/words/statement</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 can never be tiled with %2.</source>
        <extracomment>core/sizes/words/statement</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 can always be tiled with %2.</source>
        <extracomment>core/sizes/words/statement</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 can be tiled with %2, except when %3.</source>
        <extracomment>core/sizes/words/statement</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 can be tiled with %2 exactly when %3.</source>
        <extracomment>core/sizes/words/statement</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No other size has a tiling as far as it was tried: that is seen up to %1, not proved.</source>
        <extracomment>core/sizes/words/statement</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That settles every size up to %1; the rest is not proved.</source>
        <extracomment>core/sizes/words/statement</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other sizes are not proved.</source>
        <extracomment>core/sizes/words/statement</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No size of %1 was settled.</source>
        <extracomment>core/sizes/words/statement</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be tiled with %2 when %3.</source>
        <extracomment>core/sizes/words/statement</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 can be tiled with %2 when %3.</source>
        <extracomment>core/sizes/words/statement</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot when %1.</source>
        <extracomment>core/sizes/words/statement</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proved for all sizes</source>
        <extracomment>core/sizes/words/statement</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proved for some sizes</source>
        <extracomment>core/sizes/words/statement</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a closed tour needs a rectangle of at least 2 × 2 with an even number of cells</source>
        <extracomment>core/teaching/gomory</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gomory&apos;s tour needs a board with no domino on it</source>
        <extracomment>core/teaching/gomory</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gomory&apos;s tour needs exactly one dark and one light cell blocked</source>
        <extracomment>core/teaching/gomory</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its board is not the page&apos;s</source>
        <extracomment>core/teaching/hand_in</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a hand-in has at most %1 MiB</source>
        <extracomment>core/teaching/hand_in</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must hold from 1 to %2 answers</source>
        <extracomment>core/teaching/hand_in</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a lesson has at most %1 pages, and %2 cells in all</source>
        <extracomment>core/teaching/lesson</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a name such as crazy:6 or rect:4x5, but is %2: %3</source>
        <extracomment>core/teaching/lesson_format</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be page or student</source>
        <extracomment>core/teaching/lesson_format</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be done: %2</source>
        <extracomment>core/teaching/lesson_format</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must hold from 1 to %2 pages</source>
        <extracomment>core/teaching/lesson_format</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 together are past the limit of %2 cells</source>
        <extracomment>core/teaching/lesson_format</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ask for at least one puzzle, of at least one kind and level</source>
        <extracomment>core/teaching/puzzle</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 are past the limit of %2</source>
        <extracomment>core/teaching/puzzle</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n puzzles</source>
        <comment>%n puzzle</comment>
        <extracomment>core/teaching/puzzle</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>it answers another lesson, also named %1</source>
        <extracomment>core/teaching/results</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it answers another lesson, named %1</source>
        <extracomment>core/teaching/results</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the answer to page %1 is damaged: %2</source>
        <extracomment>core/teaching/results</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the text is past the limit of 256 MiB</source>
        <extracomment>core/text/encoding</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not text: it holds the control byte %1</source>
        <extracomment>core/text/encoding</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an object is past the limit of %1 fields</source>
        <extracomment>core/text/json_place</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>brackets nest past the limit of %1 levels</source>
        <extracomment>core/text/json_place</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is damaged: it ends in the middle of its JSON</source>
        <extracomment>core/text/json_text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is damaged: this is not valid JSON</source>
        <extracomment>core/text/json_text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is damaged: it holds a number too large to read</source>
        <extracomment>core/text/json_text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>text</source>
        <extracomment>core/text/json_text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a list of texts</source>
        <extracomment>core/text/json_text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a whole number</source>
        <extracomment>core/text/json_text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number</source>
        <extracomment>core/text/json_text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3</source>
        <extracomment>core/text/json_text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list</source>
        <extracomment>core/text/json_text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an object</source>
        <extracomment>core/text/json_text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a list of objects</source>
        <extracomment>core/text/json_text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true or false</source>
        <extracomment>core/text/json_text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the board has no tiling: %1</source>
        <extracomment>core/tiling/any_tiling</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a part of %1 is past the limit of %2 for the forcing set of a tiling</source>
        <extracomment>core/tiling/forcing_set</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a part of %1 is past the limit of %2 for a forcing set over all tilings</source>
        <extracomment>core/tiling/forcing_set_search</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The board has %n free cells, an odd number, and each domino covers two.</source>
        <comment>The board has %n free cell, an odd number, and each domino covers two.</comment>
        <extracomment>core/tiling/verdict_words</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The board has %1 light and %2 dark cells, and each domino covers one of each.</source>
        <extracomment>core/tiling/verdict_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The separate piece at %1 has %2 light and %3 dark cells, and each domino covers one of each.</source>
        <extracomment>core/tiling/verdict_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>After %n forced dominoes, cell %1 has no free neighbor.</source>
        <comment>After %n forced domino, cell %1 has no free neighbor.</comment>
        <extracomment>core/tiling/verdict_words</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of one color, %2 among them, have only %3 between them (Hall&apos;s condition).</source>
        <extracomment>core/tiling/verdict_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exactly one tiling</source>
        <extracomment>core/tiling/verdict_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sliding the %1 dominoes on a cycle through %2 turns one tiling into another.</source>
        <extracomment>core/tiling/verdict_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Every domino is forced, in %n waves.</source>
        <comment>Every domino is forced, in %n wave.</comment>
        <extracomment>core/tiling/verdict_words</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At most %n dominoes fit.</source>
        <comment>At most %n domino fits.</comment>
        <extracomment>core/tiling/verdict_words</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No domino is forced.</source>
        <extracomment>core/tiling/verdict_words</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Forcing stalls after %n dominoes.</source>
        <comment>Forcing stalls after %n domino.</comment>
        <extracomment>core/tiling/verdict_words</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>Mutilated chessboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two opposite corners have one color, so the colors no longer pair off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Balanced, yet no tiling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The colors are even and nothing is forced, but one room has too few partners.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dead end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each forced domino is the only choice, and together they shut a cell in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unlucky islands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole is balanced, but a domino cannot bridge the water.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A small trap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board is large and roomy. The reason that it fails is nine cells in a corner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two tilings, and no 2 × 2 flip leads from one to the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Certain, yet not forced</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bridge lies the same way in every tiling, though no cell has only one neighbor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One row short</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An Aztec diamond has 32,768 tilings at this size. Without one middle row it has one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greed is not enough</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Laying dominoes anywhere leaves gaps. Paths between the gaps mend them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fibonacci strip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A strip begins with one upright domino or two flat ones, so the counts add up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reach of a domino</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One fixed domino bends the odds around it, less and less with distance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aztec diamond</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A random tiling freezes in the four corners, and is disordered inside a circle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>25 T tetrominoes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The area is right, and yet they never fit. Try other pieces on the same board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The 12 pentominoes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each is used once. Lay a few by hand, and the verdict is about the rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Golomb&apos;s trominoes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A square whose side is a power of two, less any one cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>16 S tetrominoes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The area has room for 20. A shading shows why only 16 fit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Battleship</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How few shots are sure to hit a ship of four cells, wherever it hides?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A jam of trominoes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lay as few as you can, so that there is no room for one more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Squares among trominoes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The area has room for 15 squares, but a tiling never has more than 3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rectangles of L trominoes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which ones can be tiled? Click any size, or play the proof.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Squares without corners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L tetrominoes tile every fourth one, by a band that repeats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three rows, any length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A start can leave a ragged end, which gets an equation of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An example: a program that paints by parity. Open, paste or drop your own.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Lesson: Coloring arguments</name>
    <message>
        <source>Coloring arguments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prove that a board cannot be tiled, without trying a single way to tile it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wikipedia, &quot;Mutilated chessboard problem&quot;: Max Black&apos;s puzzle, and Ralph Gomory&apos;s theorem.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cover the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A domino covers two cells that share a side. Cover every free cell, with no domino overlapping another or sticking out. That is called a tiling.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag across two cells to lay a domino. Start at the edge, where there is least room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is a tiling. To prove that a board can be tiled, you just show a tiling. But how would you prove that it cannot?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One corner gone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Someone has sawn a corner off this 8 × 8 board. Can dominoes cover the rest? You can answer without laying any.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count the cells. How many does each domino cover?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are 63 cells, and dominoes cover cells two at a time. However cleverly you lay them, one cell stays bare.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two corners gone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So let us remove two opposite corners, on a small board first. Now 14 cells are left, an even number. Lay as many dominoes as you can.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lay dominoes until none fits. Then look at where the bare cells lie.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only 6 dominoes fit. Now color the board like a chessboard: the two bare cells are always dark. That cannot be luck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count the colors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here is the full-sized puzzle, the mutilated chessboard. Wherever you put a domino, it covers one light cell and one dark cell. There are 32 dark cells. How many light ones are there?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A whole chessboard is half light, half dark. What color were the missing corners?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both missing corners were light, which leaves 30 light and 32 dark. A tiling would cover equally many of each. So there is none, and we did not have to try any. This is a coloring argument.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other corners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This time the two missing corners are on the same side. Can this board be tiled?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What colors are the missing corners now?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One corner was light and one was dark, so the colors raise no objection. That alone proves nothing, but here is a tiling.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any two cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block one light cell and one dark cell, as awkwardly placed as you like. Then see whether the rest can still be tiled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a light cell, then a dark one. Corners and their neighbors look the most awkward.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any pair would have done. A closed tour visits every cell: light, dark, light, dark. Your two cells cut it into stretches that each hold an even number of cells, so dominoes simply follow the tour. This is Gomory&apos;s theorem.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What never changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lay any dominoes you like on the mutilated chessboard, and count the bare dark cells minus the bare light ones. What does the next domino do to that difference?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It gets smaller</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The domino takes away a dark cell, but it takes a light one too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It stays the same</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One dark and one light cell go, so the difference stays.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It depends on the domino</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flat or upright, a domino always lies on one cell of each color.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which colors can one domino cover?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The difference starts at 2 and stays at 2, but a finished tiling needs 0. A quantity that no move can change is called an invariant. Finding one is among the best ways to prove that something is impossible.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Lesson: Invent a coloring</name>
    <message>
        <source>Invent a coloring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the colors that prove a board impossible. The program checks any coloring that you think of.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solomon Golomb, &quot;Polyominoes&quot; (1965), the chapter on checkerboards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warm up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dominoes cannot cover this board. Color it so that counting shows why: the dominoes must be unable to cover the colors that the board has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make every domino cover one cell of each color.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every domino covers one cell of each color, but the board has more of one. A coloring is a proof when no choice of pieces adds up to the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Odd and even</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This board has room for 9 T tetrominoes. Color it to prove that they cannot cover it. Here the colors need not be out of balance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a chessboard, does a T cover an odd or an even number of dark cells?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a chessboard, each T covers an odd number of shaded cells. An odd number of odd numbers is odd, but the shaded cells are even in number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another piece, other colors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same board, with L tetrominoes. The chessboard fails now, since every L covers two cells of each color. Find something else.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You want each L to cover an odd number of colored cells. Try stripes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With stripes, each L covers an odd number of shaded cells, and the same argument works again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Long bars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can 25 straight tetrominoes cover this board? They cannot. Prove it with as many colors as you like.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try four colors along the diagonals, or blocks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Many colorings work here. In this one, the pieces cannot cover the colors that the board has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One odd piece out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here are the five tetrominoes, to be used once each. Their area is right. Color the board to show that they do not fit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a chessboard, one of the five behaves differently from the rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a chessboard, four of the pieces cover equally many cells of each color. The T never does, and nothing makes up for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When colors are not enough</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The area is right for 12 T tetrominoes, and the chessboard has no objection. Can they cover this board?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start in a corner, and see what each choice forces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sometimes the plainest proof goes through the cases. Take a cell with few ways to be covered, and follow each way to a cell that nothing can cover.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Lesson: As many as fit</name>
    <message>
        <source>As many as fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every best answer has two halves: one way to do it, and a reason why nothing does better.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OEIS A104519 and A280984 take blocking and jamming to larger boards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gaps are allowed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These 16 cells cannot be tiled by L trominoes. Lay as many as fit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the gap in a corner, and lay a piece around it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One picture shows that 5 fit. The area shows that 6 do not. A best answer always needs both halves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The area promises too much</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are 49 cells, enough for 12 squares. Lay as many as fit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is there a cell that every square near a corner must cover?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every square covers one of 9 shaded cells, and no two squares can share one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same trick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now the pieces are S tetrominoes, and the board is larger. How many fit? Try it out, then type the number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shade cells so that every S covers one, wherever it lies. The last page&apos;s pattern will do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The area would allow 20. But each S covers one of only 16 shaded cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Battleship</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A ship of 3 cells hides on this board, flat or upright. Mark as few cells as you can, so that one of them is sure to hit it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shoot along every third diagonal. Which of the three choices is shortest?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now the halves change places. The shots are the construction, and 8 ships that lie apart show that each needs a shot of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No room for an L</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark as few cells as you can, so that no L tromino fits on the others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many cells does a single 2 × 2 square need?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only 5 pieces lie apart, which proves too little. Cut the board into 4 squares: each needs 2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A jam</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lay as few L trominoes as you can, so that there is no room for another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cells that you cover must leave no room for an L. How many did that take on the last page?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A jam must cover 2 cells of each of the 4 squares, which makes 8. Two pieces cover only 6, so it takes 3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The best mix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cover the board with squares and L trominoes. Use as many squares as you can.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The area allows 3 squares or 6. Shade every other row, beginning with the second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each square covers 2 of the 12 shaded cells, so 6 squares would take them all. But each L needs a shaded cell too.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Lesson: All sizes at once</name>
    <message>
        <source>All sizes at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From one board to a theorem: small tilings that grow, and one reason for a whole class of sizes that fail.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I-Ping Chu and Richard Johnsonbaugh, &quot;Tiling boards with trominoes&quot;, Journal of Recreational Mathematics 18 (1985–86).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>David Walkup, &quot;Covering a rectangle with T-tetrominoes&quot;, American Mathematical Monthly 72 (1965).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A block to build with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cover this strip with L trominoes. Look for a small block that you could use again and again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two pieces make a rectangle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two pieces make a block that is two columns wide. Glue on one block after another, and every strip of even length is tiled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One column more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The area of this strip is right for L trominoes. Can they cover it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shade the top and the bottom cell of every other column, from the first one on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No piece covers two shaded cells, and there is one more shaded cell than there are pieces. Nothing in that depends on the length, as long as it is odd.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the three rows, and let the strip be from 1 to 100 columns long. How many of these strips can L trominoes tile?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have a rule for the even lengths and a rule for the odd ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two rules settle every length: one builds, and one rules out. A theorem needs both halves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now take T tetrominoes, and all squares with a side from 1 to 100. How many can be tiled?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tile this one first. Then think of the area, and of a chessboard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The small tiling glues into larger ones. The area rules out the odd sides, and the chessboard all that are left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A band that repeats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This square has lost its corners, and so have all the others of its kind, with a side up to 100. How many of them can L tetrominoes tile?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This one can be tiled. For the next even side, shade every other column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here the tiling grows in its middle. Pieces cross the two edges of a band in the same way, so copies of the band fit together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every rectangle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to L trominoes. How many rectangles up to 12 × 12 can they tile? Count a rectangle and its quarter turn as two, unless it is a square.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start from the area. Then take out the thin strips that fail.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A few first tilings build all the others. The table marks each size with its reason.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seen is not proved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For T tetrominoes the table suggests that four must divide both sides. Walkup proved that, with an argument of his own. The rules here settle only the thin strips and some classes, and a full table proves nothing about the sizes beyond it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Lesson: Forced dominoes</name>
    <message>
        <source>Forced dominoes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some boards tile themselves, one forced move after another. Build one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Codeforces gym 102407, problem G: the crazy domino puzzle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No choice at all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most cells have several neighbors that they could share a domino with. But a cell with only one free neighbor has no choice. Find such a cell, and lay its domino.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look for a cell that is closed on three sides, by blocked cells or by the edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every tiling must hold that domino, so we call it forced. Once it lies there, it closes sides of other cells, and they are forced in turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A chain reaction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tile this whole board without a single guess. At every turn, some cell has only one free neighbor left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After each domino, look at the cells that touch it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All 10 dominoes were forced. You never had a choice, so nobody else has one either: this board has exactly one tiling.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When forcing stalls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the forced dominoes in your head, as far as they go. How many tilings does this board have?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start in the top left corner. What is left when nothing more is forced?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After 2 forced dominoes, every cell that is left has a choice. Forcing has stalled. Here the rest can be tiled in 3 ways.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never exactly one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On this board forcing stalls at once: every cell has at least two free neighbors. There are many such boards, large and strange. Which of these can never be true of one?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no tiling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That can happen: the mutilated chessboard stalls at once and has no tiling.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has exactly one tiling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stalled board has no tiling, or more than one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has several tilings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That can happen: think of a plain square of four cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suppose you have a tiling. Walk along a domino, step into another, walk along that one, and so on. Can you get stuck?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take a tiling. Walk along a domino, step to another free neighbor, walk along its domino, and so on. You never get stuck, so you must close a loop. Slide each domino on the loop by one cell: that is a second tiling.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build your own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a real contest problem. Block at most 4 cells of this 4 × 4 board, so that the rest has exactly one tiling.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You need a cell with one free neighbor to start the chain. Try blocking both ends of a row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch this board tile itself. As the last page showed, forcing is the only way: a board with exactly one tiling can never stall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any even size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can it be done on any n × n board, with only n blocked cells? For even n, block both ends of every other row. Find a domino that starts the chain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cells along the left and right edges are squeezed from above and below.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The squeezed cells force dominoes that poke inward. Those squeeze the rows between them, and the two fronts march to the middle. All 28 dominoes are forced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any odd size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For odd n, block the left end of one row, the right end of the next, and so on. Here is the 5 × 5 board. Find its only tiling.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Again, start with the squeezed cells at the sides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same two fronts march in, now a row out of step. This pattern works for every odd size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why n are needed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could fewer checkers do? These 5 leave room for a pattern of plus and minus signs, in which the neighbors of every free cell add up to zero. Now suppose a cell has only one free neighbor. What must that neighbor hold?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A plus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then a minus would have to cancel it, but there is no other neighbor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zero</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is the whole sum, and the sum is zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It could be anything</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The neighbors add up to zero, and it is the only one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point at a cell to see its neighbors added up. What if the sum has just one term?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So every forced domino leaves a pattern behind, and forcing never finishes. The empty board has n patterns, and each checker costs at most one. With fewer than n checkers a pattern is always left, so there is never exactly one tiling.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Force it with dominoes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No checkers this time. This board has 6,728 tilings. Lay just 3 dominoes, so that only one of them is left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start in a corner, and build a staircase toward the middle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A staircase does it, and fewer dominoes cannot. Each covers two cells, just like two checkers, and this board needs 6 cells covered. So a square takes half as many dominoes as its side is long, as Pachter and Kim first proved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let it run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here is the 30 × 30 board. Just 30 blocked cells, all on the rim, decide where each of its 435 dominoes must go. What do you think the tiling looks like?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The colors show the waves: first the dominoes that are forced at the start, then those that they force, and so on. In a textbook, this board has a unique perfect matching.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Lesson: Hall&apos;s condition</name>
    <message>
        <source>Hall&apos;s condition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The colors are even, and still there is no tiling. Find the cells that are to blame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eric W. Weisstein, &quot;Hall&apos;s Theorem&quot;, MathWorld.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wikipedia, &quot;Hall&apos;s marriage theorem&quot;: proved by Philip Hall in 1935.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Balanced colors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tiling needs as many light cells as dark ones. This board has 4 light and 4 dark. Can it be tiled?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which partner can the top left cell take? And the bottom left cell?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two cells on the left both need the same neighbor, and only one can have it. Balanced colors are needed, but they are not enough.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too few partners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Think of a dance where every light cell needs a dark neighbor as its partner. Mark some cells of one color that have fewer free neighbors, all together, than there are marked cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look for cells that have only one free neighbor. Do any of them share it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call such cells crowded. They are a complete proof: anyone can count the cells, count their neighbors, and see that one must go without.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two rooms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This board has 10 light and 10 dark cells, and no domino is forced anywhere. Can it be tiled?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count the colors in the left room alone. Could a domino through the door help?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The left room has 5 light cells but only 4 dark ones. A domino through the door would use up one of the dark ones, which only makes things worse.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the crowd</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This board is impossible too, though its colors are balanced and nothing is forced. Prove it: mark crowded cells of one color.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wall nearly cuts the board in two. Count the colors on one side, and mark the color that it has too much of.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A crowd can be large and spread out. What matters is only that it has fewer neighbors than members.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set a trap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your turn. Block cells of this 6 × 6 board so that the colors stay balanced, yet no tiling is left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shut in a corner cell, or make two cells share their only neighbor. Then balance the colors far away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>However you hide the trap, it holds a set of crowded cells. Philip Hall proved that every impossible board does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Getting unstuck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If no cells are crowded, there is always a tiling. This board has one. Can you find it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Begin with the two cells at the bottom.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A computer lays dominoes carelessly, then repairs. It finds a path between two bare cells that runs over dominoes end to end, and slides them along to fit one more. That is an augmenting path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hall&apos;s theorem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The computer searches from a bare cell for such a path, and finds none. What has it found instead?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing: it should start again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting again cannot help. Think of the cells that the search did reach.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A set of crowded cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cells of that color which it reached have one neighbor too few.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A second tiling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is a bare cell, so it has not even found a first one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every neighbor that the search met was already taken, by another cell that the search then reached.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So the search always ends with a tiling or with a crowd. A board can be tiled exactly when no set of cells of one color has too few neighbors. This is Hall&apos;s marriage theorem.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Lesson: Balanced painting</name>
    <message>
        <source>Balanced painting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint dominoes black and white, break a tempting rule, and find the one that works.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Codeforces problem 1863D, &quot;Two-Colored Dominoes&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Half and half</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint one half of each domino white and the other half black. Every row and every column must end up with as many white cells as black ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The numbers in the margins count white minus black. Once all is painted, each must be zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two upright dominoes point opposite ways, and so do the two flat ones. Each cancels the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bigger board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here is a board from the contest that this puzzle comes from. Paint it in balance. Empty cells stay empty and do not count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If a row is out of balance, turning a flat domino will not help it. Try an upright one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Did you use trial and error? A program needs a rule that works on every board. Let us look for one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tempting rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here is a rule that someone published. A flat domino starts with white in odd rows, and with black in even rows. An upright one does the same by columns. On this board it balances perfectly. Do you trust it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Break the rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One example never proves a rule, but one counterexample destroys it. Lay dominoes so that the board can be painted in balance, but the odd-and-even rule gets it wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two dominoes are enough. What if there is a gap between them?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Across a gap, the rule paints two dominoes the same way when they should cancel. Here is a painting of the same board that works.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who is to blame?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rule has failed on this board: look at the columns. In general, which dominoes can put a column out of balance?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only flat ones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A flat domino has just one of its halves in the column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only upright ones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An upright domino has both halves in one column: one white, one black.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both kinds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at an upright domino. What do its two halves add to its column?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count what one upright domino adds to its column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An upright domino balances its own column, and a flat one its own row. So take the flat dominoes that start in one column, and let them take turns: white first, black first. Do the same for the upright ones in each row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take turns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use that plan on this board. Go row by row through the upright dominoes, then column by column through the flat ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Along a row, paint the tops white, black, white, black, whatever gaps lie between them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why does each domino find a partner? The top row has an even number of covered cells, and flat dominoes take them in twos. So an even number of dominoes go down. They take an even number of cells in the next row, and so on down the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An odd group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can this board be painted in balance?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sort the flat dominoes into groups, by the column in which they start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column 1 has 3 covered cells, and an odd number cannot be split into two equal halves. For such a board the contest wants the answer -1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prove it impossible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This board cannot be painted either. Prove it: mark the covered cells of a row or column that can never be in balance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count the covered cells in each row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first odd group always shows itself as an odd row or column. So every board has either a painting or a one-line proof that there is none. Reasoning about odd and even is called a parity argument.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Lesson: The block castle</name>
    <message>
        <source>The block castle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build one castle from every pair of colors, and keep each color in one piece.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Codeforces gym 102431, problem I, &quot;Mr. Panda and Blocks&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A block for every pair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A block is two cubes glued together. There is one block for every pair of colors, and one for each color paired with itself. With 3 colors that makes 6 blocks. How many blocks are there with 4 colors?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new color pairs with each old color, and with itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each new color adds a longer row to the triangle of pairs: 1 + 2 + 3 + 4 = 10. Such sums are called triangular numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The challenge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use all blocks to build one castle, so that the cubes of each color also hang together, face to face. First see what you have to work with. With 5 colors, how many cubes of each color are there?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find every pair in the triangle that holds your color. One of them holds it twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A color has a cube in its block with each of the 4 others, and both cubes of its own block: 6 cubes. Each is glued to something else, yet they must all touch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build it yourself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try it with 3 colors. Pick a pair from the triangle, and place it on the table or against a face. Click a block with an empty hand to lift it. Use every block, and keep each color in one piece.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start with the blocks that have two colors, and let like colors touch. The double blocks then fit almost anywhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Many castles work. With more colors, trying by hand gets hard, since every color must meet every other. What we need is a plan that works for any number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One layer at a time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here is such a plan. It goes in layers from the ground up, starting with the last color. Compare each layer with the triangle of pairs. Which blocks go into the next layer?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All that are left of the highest color</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each layer uses up one color, paired with itself and all lower colors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the block with that color twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That one belongs there, but look how long the top layer is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All that are left of the first color</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each layer has just one of those, at its end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the castle round, and look at the back of each layer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In each layer, all cubes at the back have one color, so they form a row. At the front, each color lands on itself, so it grows a column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow one color</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the castle and follow a color from the middle of the triangle. It shows on the front and on the back. If all other cubes were glass, what shape would you see?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A straight line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is what one side shows. Turn the castle to see the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An L</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A row at the back, and a column at the front.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A staircase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole castle is a staircase, but each color is simpler.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at the front first, then at the back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With earlier colors it forms a row at the back. With later colors it forms a column at the front. Its pairs make the same L in the triangle: the castle is the triangle, stood on end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hinge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The row is at the back and the column at the front. Something must join them, or the color would be in two pieces. Which block does it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its block with the first color</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That block is at the far end of the row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its block with itself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both cubes have this color: one ends the row, the other tops the column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its block with the last color</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That block is at the foot of the column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only one block has this color at the front and at the back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The double block is the corner of the L. So every color is in one piece. Any two colors share a block, so the whole castle is in one piece too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As large as you like</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing in the plan depends on the number of colors. How many blocks does the castle with 20 colors have?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two such triangles fit together into a rectangle that is one longer than it is wide.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has 20 × 21 ÷ 2 = 210 blocks. We have shown that a castle exists for every number of colors, by saying how to build it. That is a constructive proof.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Lesson: Counting tilings</name>
    <message>
        <source>Counting tilings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count tilings without drawing them all, and meet the Fibonacci numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wikipedia, &quot;Domino tiling&quot;: the count for rectangles, by Kasteleyn and by Temperley and Fisher.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start small</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In how many ways can dominoes tile this 2 × 3 board? Mirror images count as different.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All three can stand upright. What if two of them lie flat?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are 3 tilings. Notice that flat dominoes always come in pairs, one exactly above the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One column more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The strips so far have 1, 2 and 3 tilings. So how many does the 2 × 4 strip have? Check before you answer!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count the tilings with no flat pair, with one, and with two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are 5 tilings. A pattern that you have only guessed can let you down. We need a reason.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split on the first domino</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here are all tilings of the 2 × 5 strip, in two groups, by the domino in the top left corner. Look at those that start with an upright domino. What do you see to the right of it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every tiling of a strip one column shorter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each of them appears exactly once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every tiling of a strip two columns shorter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is the other group, where a flat pair fills two columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing that we have seen before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cover the first column with your hand, and think of the last page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cover the first column with your hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An upright start leaves a strip with 5 tilings. A flat start forces a second flat domino, and leaves a strip with 3. Every tiling starts one way or the other, so there are 5 + 3 = 8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No more drawing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the same split on the 2 × 6 strip. How many tilings does it have?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the counts of the two strips before it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>8 + 5 = 13. Each count is the sum of the two before it. A rule like this is called a recurrence, and these are the Fibonacci numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run ahead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You know 1, 2, 3, 5, 8, 13. How many tilings does the 2 × 10 strip have?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four more additions will get you there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The counts go on 21, 34, 55, 89. Four additions were a good deal quicker than drawing them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longer pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now the strip has three rows, and the pieces are straight trominoes. Split on the top left cell as before. Which numbers belong in the boxes? Give them in order, with commas between them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A flat tromino forces two more below it. How many columns do they fill?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An upright start fills one column, and a flat start fills three. No start fills just two, so the middle box holds a zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A ragged end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to dominoes, on three rows. Here a start can leave an end that is not straight, and that needs a count of its own. Or can you see a rule in the table? Give the next value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take a value four times. How far is that from the next one?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ragged end gets a letter and an equation of its own. Together the two equations give the rule: four times 153, less 41, is 571.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wider boards are harder, but splitting still helps. Exactly 18 tilings of the 4 × 4 board have a flat domino in the top left corner. How many tilings are there in all?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror the board in the diagonal through that corner. What happens to the flat domino?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mirror turns each tiling with a flat start into one with an upright start, and back. So the two groups are equally large: 18 + 18 = 36.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chessboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The 6 × 6 board has 6,728 tilings. Now guess: how many does the 8 × 8 board have?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About 100,000</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Far more. Counts multiply as a board grows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About 13 million</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each new patch of board multiplies the count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About 5 billion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not that many, though the next even square has far more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Just cutting the board into four small squares, and tiling each, already gives over a million.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exactly 12,988,816, and this is one of them. Nobody drew them all. The physicists Kasteleyn, Temperley and Fisher found how to get the number from one determinant, and this program counts the same way.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Lesson: Flips and heights</name>
    <message>
        <source>Flips and heights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn one tiling into another, two dominoes at a time, and see the landscape that a tiling hides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wikipedia, &quot;Domino tiling&quot;: height functions, after William Thurston (1990).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The flip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two dominoes side by side fill a little square. Click it, and they make a quarter turn. That is a flip. Use flips to stand every domino upright.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the middle of a square that two dominoes fill.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A flip turns one tiling into another, and leaves all other dominoes alone. It is the smallest change that a tiling can make.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spot the flips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many different flips can you make in this tiling, as your first move?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look for two dominoes that share a whole long side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are 3 flips to choose from. Making one can open up new flips, and close others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comb it flat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can flips untangle this one? Make every domino lie flat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start in the middle. You may have to stand some dominoes up before others can lie down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It worked, and it always does: on a board without holes, flips lead from any tiling to any other. To see why, we need a third dimension.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walk along the edges of the dominoes. Go up one step when a dark cell, shown by a dark patch, is on your left, and down one step when a light one is. Every corner gets a height. Try a flip: what happens to the heights?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They all change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch the numbers on the rim while you flip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only one changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The corner in the middle of the flipped square, and no other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch the middle of the square that you flip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep your eye on the middle of the square.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A flip moves one corner up or down by 4. So a tiling is a landscape, with its rim nailed down, and a flip turns a dip into a peak or a peak into a dip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Climb</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the lowest tiling of the 4 × 4 board. Make only flips that raise a corner, until none is left. Count your flips as you go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip wherever a corner is lower than the four around it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whichever way you climb, you reach this same summit. So to get from any tiling to any other, climb to the top, and go down the other&apos;s path. This idea is William Thurston&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From valley to summit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here is the lowest tiling again, as a landscape. What is the smallest number of flips that turns it into the highest?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each inner corner must rise once, and the center twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes 10 flips. Each flip adds the same lump to the landscape, so every climb that never goes down is equally long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This board has a hole. How many flips can you make here?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A flip needs a square of four cells with no hole in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None. If flips led to every tiling, this would have to be the only one. Is it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Around the hole</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here is the same ring, empty. How many tilings does it have?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The top left cell has two neighbors. Try each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are 2 tilings, and no flip joins them: all the dominoes must slide round together. Heights fail here too. Walk once around the hole and you come back higher or lower, as on a spiral staircase.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Lesson: The arctic circle</name>
    <message>
        <source>The arctic circle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tile a diamond by tossing coins, and a circle appears that nobody drew.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>William Jockusch, James Propp and Peter Shor, &quot;Random Domino Tilings and the Arctic Circle Theorem&quot;, arXiv:math/9801068.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;Random circular mazes&quot;, Complex Projective 4-Space, 2014: domino shuffling, step by step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Aztec diamond</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This staircase shape is an Aztec diamond. The smallest one is a square of four cells, with 2 tilings. This is the next. How many tilings does it have?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Either one flat domino covers the top two cells, or two upright ones do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are 8 tilings. Most have a flat domino at the top, and most have an upright one at the left. Keep that in mind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tidy pattern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first three diamonds have 2, 8 and 64 tilings. This is the fourth. Spot the pattern: how many does it have?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is each count multiplied by to give the next?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The factor doubles each time: 64 × 16 = 1,024. The count is always a power of two, as if each tiling came from a row of coin tosses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A random square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imagine all tilings of a board in a hat, and draw one. Here is such a random tiling of a 40 × 40 square. The four colors tell flat from upright, and which end of a domino lies on a dark cell. It is a jumble from wall to wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a guess</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now draw from the hat of a large Aztec diamond. Every tiling is equally likely. What will you see?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A jumble everywhere, like the square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most people guess that. But how free is a cell at a tip?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neat brickwork everywhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are such tilings, but very few.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neat corners and a jumbled middle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>And look at the shape of the border between them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Think back to the top of the small diamond.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The four corners are frozen into plain brickwork, and the middle is a jumble. Nobody arranged this. Nearly all tilings in the hat look that way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why corners freeze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let us defy the brickwork: an upright domino stands at the top of this diamond. Lay a domino that it forces, and go on as far as you like.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at the cell beside it, at the very top.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One upright domino sets off an avalanche down both slopes. Only 64 of the 1,024 tilings survive it. With each larger diamond that share is halved, so the top is almost always flat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The odds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The colors show how sure each cell is of its partner in a random tiling. Near the tips, one domino is almost certain. What about a cell at the very center?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It almost always lies flat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is true near the top and the bottom.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It almost always stands upright</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is true near the left and the right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All four partners are about equally likely</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The center is as undecided as a cell can be.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The diamond looks the same after a quarter turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the center outward, one direction gradually takes over, until it is all but certain. There the tiling is frozen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hat is far too large to fill, so the program grows a tiling instead. Each domino has a direction. Pairs about to collide vanish, the rest slide one step, and a coin toss fills each square gap with a flat or an upright pair.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each round makes the diamond one size larger, and keeps every tiling equally likely. This is called domino shuffling. Watch the corners freeze.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here is a really large diamond. The jumbled region just touches all four sides. What shape does it approach, as diamonds grow?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look again: the border curves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A circle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A perfect one, made of coin tosses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A different blob each time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The details change, but the outline does not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lean back, and half close your eyes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jockusch, Propp and Shor proved it: the arctic circle theorem. The circle holds about 79% of the diamond, and outside it everything is frozen.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Lesson: Trominoes</name>
    <message>
        <source>Trominoes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces of three cells: an induction that always works, and a coloring that says where the hole must be.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solomon Golomb, &quot;Checker boards and polyominoes&quot;, American Mathematical Monthly 61 (1954).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three cells in an L</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An L tromino is a square of four cells with one taken away. This board has a cell missing too. Cover the rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start beside the hole. Then look at the middle of the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at the piece in the middle. It takes one cell from each quarter that has no hole. After that, every quarter is itself an L.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twice the size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now the board is twice as wide. Cut it into quarters in your mind. Can one piece make each quarter look like the board that you have just tiled?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lay the first piece in the very middle, with its notch toward the hole.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The middle piece leaves four squares that each lack one cell. Each of those is split in the same way, until only single trominoes are left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>And so on for ever</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double the side again, and put the hole anywhere. Can L trominoes still cover the rest?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes, wherever the hole is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One piece turns it into four boards of half the side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only for some holes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Did the middle piece care where the hole was, within its quarter?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No, it is too large</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What does one piece in the middle leave?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you can tile every board of half the side, what is missing?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is induction: the smallest square works, and if one size works, so does the next. Solomon Golomb gave this proof.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Straight trominoes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now the pieces are straight. Without its corner this board has 63 cells, just right for 21 of them. Can they cover it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A chessboard will not help, since a piece has three cells. Try three colors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Color the diagonals with three colors in turn. Every piece covers one cell of each, so the board would need equally many of each. It does not have them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which cell may go?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So the corner was the wrong cell to take. Block one cell of this board, so that straight trominoes can cover the rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One diagonal color has a cell too many. The same is true of the diagonals that run the other way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hole must have the spare color in both colorings. Only 4 cells do, and each of them works. Click one to see its tiling.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The area is not enough</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This board has 27 cells, and no hole. Can L trominoes cover it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look for many cells of which no L can cover two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No L covers two of the shaded cells, and there are more of those cells than pieces.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
