<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Dominoscope</name>
    <message>
        <source>English</source>
        <comment>the name of this language</comment>
        <extracomment>app/language/language</extracomment>
        <translation>Español</translation>
    </message>
    <message>
        <source>this file unpacks to more than the limit of %1 MiB</source>
        <extracomment>app/input/burr_puzzle</extracomment>
        <translation>este archivo descomprimido supera el límite de %1 MiB</translation>
    </message>
    <message>
        <source>this compressed file is damaged or cut short</source>
        <extracomment>app/input/burr_puzzle</extracomment>
        <translation>este archivo comprimido está dañado o incompleto</translation>
    </message>
    <message>
        <source>a BurrTools puzzle has no DOCTYPE</source>
        <extracomment>app/input/burr_puzzle</extracomment>
        <translation>un rompecabezas de BurrTools no lleva DOCTYPE</translation>
    </message>
    <message>
        <source>this BurrTools puzzle is damaged: %1</source>
        <extracomment>app/input/burr_puzzle</extracomment>
        <translation>este rompecabezas de BurrTools está dañado: %1</translation>
    </message>
    <message>
        <source>%1 needs a whole number as its %2</source>
        <extracomment>app/input/burr_puzzle</extracomment>
        <translation>%1 necesita un número entero en %2</translation>
    </message>
    <message>
        <source>the puzzle is past the limit of %1 shapes and problems</source>
        <extracomment>app/input/burr_puzzle</extracomment>
        <translation>el rompecabezas supera el límite de %1 formas y problemas</translation>
    </message>
    <message>
        <source>triangular prisms</source>
        <extracomment>app/input/burr_puzzle</extracomment>
        <translation>prismas triangulares</translation>
    </message>
    <message>
        <source>spheres</source>
        <extracomment>app/input/burr_puzzle</extracomment>
        <translation>esferas</translation>
    </message>
    <message>
        <source>rhombic tetrahedra</source>
        <extracomment>app/input/burr_puzzle</extracomment>
        <translation>tetraedros rómbicos</translation>
    </message>
    <message>
        <source>tetrahedra and octahedra</source>
        <extracomment>app/input/burr_puzzle</extracomment>
        <translation>tetraedros y octaedros</translation>
    </message>
    <message>
        <source>BurrTools&apos; grid of %1 is not supported, only its cubes</source>
        <extracomment>app/input/burr_puzzle</extracomment>
        <translation>no se admite la cuadrícula de %1 de BurrTools, solo la de cubos</translation>
    </message>
    <message>
        <source>type %1</source>
        <extracomment>app/input/burr_puzzle</extracomment>
        <translation>tipo %1</translation>
    </message>
    <message>
        <source>only voxels of type 0 are supported</source>
        <extracomment>app/input/burr_puzzle</extracomment>
        <translation>solo se admiten vóxeles de tipo 0</translation>
    </message>
    <message>
        <source>a BurrTools puzzle says which cells are free, so it takes no option on how to read them</source>
        <extracomment>app/input/burr_puzzle</extracomment>
        <translation>un rompecabezas de BurrTools ya dice qué casillas están libres, así que no admite opciones de lectura</translation>
    </message>
    <message>
        <source>this compressed file is no BurrTools puzzle; unpack it first</source>
        <extracomment>app/input/burr_puzzle</extracomment>
        <translation>este archivo comprimido no es un rompecabezas de BurrTools; descomprímelo primero</translation>
    </message>
    <message>
        <source>this BurrTools puzzle has no problem; add one there, with its result and its pieces</source>
        <extracomment>app/input/burr_puzzle</extracomment>
        <translation>este rompecabezas de BurrTools no tiene ningún problema; añade allí uno, con su resultado y sus piezas</translation>
    </message>
    <message>
        <source>the cases together are past the limit of %1 cells</source>
        <extracomment>app/input/burr_puzzle</extracomment>
        <translation>los casos juntos superan el límite de %1 casillas</translation>
    </message>
    <message>
        <source>these answer the lesson %1: give its file along with them</source>
        <extracomment>app/input/class_results</extracomment>
        <translation>estas entregas responden a la lección %1: indica también su archivo</translation>
    </message>
    <message>
        <source>it is too large for a hand-in</source>
        <extracomment>app/input/class_results</extracomment>
        <translation>es demasiado grande para ser una entrega</translation>
    </message>
    <message>
        <source>it is not a hand-in</source>
        <extracomment>app/input/class_results</extracomment>
        <translation>no es una entrega</translation>
    </message>
    <message>
        <source>give one lesson, not several</source>
        <extracomment>app/input/class_results</extracomment>
        <translation>indica una sola lección, no varias</translation>
    </message>
    <message>
        <source>there are more than %1 files: give the folder of one class</source>
        <extracomment>app/input/class_results</extracomment>
        <translation>hay más de %1 archivos: indica la carpeta de una sola clase</translation>
    </message>
    <message>
        <source>there is no hand-in among these files</source>
        <extracomment>app/input/class_results</extracomment>
        <translation>entre estos archivos no hay ninguna entrega</translation>
    </message>
    <message>
        <source>skipped %1</source>
        <extracomment>app/input/class_results</extracomment>
        <translation>se omitió %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 answers are to questions that the lesson no longer asks</source>
        <comment>%1 answer is to a question that the lesson no longer asks</comment>
        <extracomment>app/input/class_results</extracomment>
        <translation>
            <numerusform>%1 respuesta es a una pregunta que la lección ya no hace</numerusform>
            <numerusform>%1 respuestas son a preguntas que la lección ya no hace</numerusform>
        </translation>
    </message>
    <message>
        <source>the document inside this figure is damaged</source>
        <extracomment>app/input/figure_source</extracomment>
        <translation>el documento que hay dentro de esta figura está dañado</translation>
    </message>
    <message>
        <source>this SVG is damaged: %1</source>
        <extracomment>app/input/figure_source</extracomment>
        <translation>este SVG está dañado: %1</translation>
    </message>
    <message>
        <source>this SVG carries no Dominoscope document</source>
        <extracomment>app/input/figure_source</extracomment>
        <translation>este SVG no lleva ningún documento de Dominoscope</translation>
    </message>
    <message>
        <source>this is a hand-in; the class results read it from its file</source>
        <extracomment>app/input/import</extracomment>
        <translation>esto es una entrega; los resultados de la clase la leen de su archivo</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <extracomment>app/input/import</extracomment>
        <translation>Texto pegado</translation>
    </message>
    <message>
        <source>a pixel of a PBM is 0 or 1</source>
        <extracomment>app/input/picture_source</extracomment>
        <translation>un píxel de un PBM es 0 o 1</translation>
    </message>
    <message>
        <source>this PBM has %1 pixels, which is not its width times its height</source>
        <extracomment>app/input/picture_source</extracomment>
        <translation>este PBM tiene %1 píxeles, que no es su ancho por su alto</translation>
    </message>
    <message>
        <source>--free is for rows of symbols; --invert swaps the colors of a picture</source>
        <extracomment>app/input/picture_source</extracomment>
        <translation>--free es para filas de símbolos; --invert intercambia los colores de una imagen</translation>
    </message>
    <message>
        <source>a picture is a board of squares, so it takes no --blocked, no --pieces parts and no other grid</source>
        <extracomment>app/input/picture_source</extracomment>
        <translation>una imagen es un tablero de cuadrados, así que no admite --blocked, --pieces parts ni otra cuadrícula</translation>
    </message>
    <message>
        <source>this picture is damaged, cut short or too large: %1</source>
        <extracomment>app/input/picture_source</extracomment>
        <translation>esta imagen está dañada, incompleta o es demasiado grande: %1</translation>
    </message>
    <message>
        <source>these pieces are on the grid of %1, and the board is on that of %2</source>
        <extracomment>app/input/piece_files</extracomment>
        <translation>estas piezas son de la cuadrícula «%1», y el tablero es de la cuadrícula «%2»</translation>
    </message>
    <message>
        <source>read as the list %1</source>
        <extracomment>app/input/piece_files</extracomment>
        <translation>leído como la lista %1</translation>
    </message>
    <message>
        <source>pieces are read from text, and this is a picture</source>
        <extracomment>app/input/piece_files</extracomment>
        <translation>las piezas se leen de un texto, y esto es una imagen</translation>
    </message>
    <message>
        <source>%1; :%2 sets how many of each there are</source>
        <extracomment>app/input/piece_files</extracomment>
        <translation>%1; :%2 fija cuántas hay de cada una</translation>
    </message>
    <message>
        <source>the file is past the limit of %1 MiB</source>
        <extracomment>app/input/reading</extracomment>
        <translation>el archivo supera el límite de %1 MiB</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <extracomment>app/input/reading</extracomment>
        <translation>no se puede leer: %1</translation>
    </message>
    <message>
        <source>cannot be held in a temporary file: %1</source>
        <extracomment>app/input/reading</extracomment>
        <translation>no se puede guardar en un archivo temporal: %1</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <extracomment>app/input/reading</extracomment>
        <translation>esto es una carpeta, no un archivo</translation>
    </message>
    <message>
        <source>cannot be opened: %1</source>
        <extracomment>app/input/reading</extracomment>
        <translation>no se puede abrir: %1</translation>
    </message>
    <message>
        <source>there is no such file, and the names are crazy:N, castle:N, coloring:ROWSxCOLUMNS, rect:ROWSxCOLUMNS, aztec:N, mutilated:N, hexagon:AxBxC, triangle:N, rhombus:AxB and box:AxBxC</source>
        <extracomment>app/input/reading</extracomment>
        <translation>ese archivo no existe, y los nombres son crazy:N, castle:N, coloring:FILASxCOLUMNAS, rect:FILASxCOLUMNAS, aztec:N, mutilated:N, hexagon:AxBxC, triangle:N, rhombus:AxB y box:AxBxC</translation>
    </message>
    <message>
        <source>an answer needs a judge input of %1</source>
        <extracomment>app/input/reading</extracomment>
        <translation>una respuesta necesita una entrada de juez de %1</translation>
    </message>
    <message>
        <source>Squares</source>
        <extracomment>app/language/grid_names</extracomment>
        <translation>Cuadrados</translation>
    </message>
    <message>
        <source>Triangles</source>
        <extracomment>app/language/grid_names</extracomment>
        <translation>Triángulos</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <extracomment>app/language/grid_names</extracomment>
        <translation>Hexágonos</translation>
    </message>
    <message>
        <source>Cubes</source>
        <extracomment>app/language/grid_names</extracomment>
        <translation>Cubos</translation>
    </message>
    <message>
        <source>Board, %1 × %2</source>
        <extracomment>app/language/grid_names</extracomment>
        <translation>Tablero de %1 × %2</translation>
    </message>
    <message>
        <source>Box, %1 × %2 × %3</source>
        <extracomment>app/language/grid_names</extracomment>
        <translation>Caja de %1 × %2 × %3</translation>
    </message>
    <message numerus="yes">
        <source>Board of %1 triangles</source>
        <comment>Board of %1 triangle</comment>
        <extracomment>app/language/grid_names</extracomment>
        <translation>
            <numerusform>Tablero de %1 triángulo</numerusform>
            <numerusform>Tablero de %1 triángulos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Board of %1 hexagons</source>
        <comment>Board of %1 hexagon</comment>
        <extracomment>app/language/grid_names</extracomment>
        <translation>
            <numerusform>Tablero de %1 hexágono</numerusform>
            <numerusform>Tablero de %1 hexágonos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the %1 cells that are left</source>
        <comment>the %1 cell that is left</comment>
        <extracomment>app/scenes/pieces/piece_proof_story</extracomment>
        <translation>
            <numerusform>%1 casilla restante</numerusform>
            <numerusform>las %1 casillas restantes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 cells</source>
        <comment>%1 cell</comment>
        <extracomment>app/language/phrases</extracomment>
        <translation>
            <numerusform>%1 casilla</numerusform>
            <numerusform>%1 casillas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 dominoes</source>
        <comment>%1 domino</comment>
        <extracomment>app/language/phrases</extracomment>
        <translation>
            <numerusform>%1 dominó</numerusform>
            <numerusform>%1 dominós</numerusform>
        </translation>
    </message>
    <message>
        <source>a picture may have at most %1 pixels a side, and %2 million in all</source>
        <extracomment>app/output/figures/figure</extracomment>
        <translation>una imagen puede tener como máximo %1 píxeles por lado y %2 millones en total</translation>
    </message>
    <message>
        <source>there is no step %1; the steps run from 0 to %2</source>
        <extracomment>app/output/figures/figure</extracomment>
        <translation>no existe el paso %1; los pasos van del 0 al %2</translation>
    </message>
    <message>
        <source>the first step must not come after the last</source>
        <extracomment>app/output/figures/figure</extracomment>
        <translation>el primer paso no puede ser posterior al último</translation>
    </message>
    <message>
        <source>a turntable needs something in three dimensions, such as castle:6</source>
        <extracomment>app/output/figures/figure</extracomment>
        <translation>una vuelta completa necesita algo en tres dimensiones, como castle:6</translation>
    </message>
    <message>
        <source>the document is left out of the figure, since common readers would refuse a file that carries so much; save it separately</source>
        <extracomment>app/output/figures/figure</extracomment>
        <translation>el documento no se incluye en la figura, porque los lectores habituales rechazarían un archivo con tanto contenido; guárdalo aparte</translation>
    </message>
    <message>
        <source>Step %1. %2</source>
        <extracomment>app/output/figures/figure</extracomment>
        <translation>Paso %1. %2</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <extracomment>app/output/figures/formats</extracomment>
        <translation>Imagen PNG</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <extracomment>app/output/figures/formats</extracomment>
        <translation>Dibujo SVG</translation>
    </message>
    <message>
        <source>PDF drawing</source>
        <extracomment>app/output/figures/formats</extracomment>
        <translation>Dibujo PDF</translation>
    </message>
    <message>
        <source>TikZ for LaTeX</source>
        <extracomment>app/output/figures/formats</extracomment>
        <translation>TikZ para LaTeX</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <extracomment>app/output/figures/formats</extracomment>
        <translation>GIF animado</translation>
    </message>
    <message>
        <source>MP4 video</source>
        <extracomment>app/output/figures/formats</extracomment>
        <translation>Video MP4</translation>
    </message>
    <message>
        <source>WebM video</source>
        <extracomment>app/output/figures/formats</extracomment>
        <translation>Video WebM</translation>
    </message>
    <message>
        <source>Numbered PNG frames</source>
        <extracomment>app/output/figures/formats</extracomment>
        <translation>Fotogramas PNG numerados</translation>
    </message>
    <message>
        <source>Web page</source>
        <extracomment>app/output/figures/formats</extracomment>
        <translation>Página web</translation>
    </message>
    <message>
        <source>OBJ model</source>
        <extracomment>app/output/figures/formats</extracomment>
        <translation>Modelo OBJ</translation>
    </message>
    <message>
        <source>CSV of probabilities</source>
        <extracomment>app/output/figures/formats</extracomment>
        <translation>CSV de probabilidades</translation>
    </message>
    <message>
        <source>BurrTools puzzle</source>
        <extracomment>app/output/figures/formats</extracomment>
        <translation>Rompecabezas de BurrTools</translation>
    </message>
    <message>
        <source>the file&apos;s name must end in one of %1</source>
        <extracomment>app/output/figures/formats</extracomment>
        <translation>el nombre del archivo debe terminar en una de estas: %1</translation>
    </message>
    <message>
        <source>a model needs something in three dimensions, such as castle:6</source>
        <extracomment>app/output/figures/formats</extracomment>
        <translation>un modelo necesita algo en tres dimensiones, como castle:6</translation>
    </message>
    <message>
        <source>a CSV file holds a table, which this view lacks (try --story probabilities, recurrence or sizes)</source>
        <extracomment>app/output/figures/formats</extracomment>
        <translation>un archivo CSV contiene una tabla, y esta vista no tiene (prueba --story probabilities, recurrence o sizes)</translation>
    </message>
    <message>
        <source>a BurrTools puzzle needs a board of squares or cubes</source>
        <extracomment>app/output/figures/formats</extracomment>
        <translation>un rompecabezas de BurrTools necesita un tablero de cuadrados o de cubos</translation>
    </message>
    <message>
        <source>a GIF cannot have a clear ground with smooth edges; use a solid one, or PNG frames</source>
        <extracomment>app/output/figures/formats</extracomment>
        <translation>un GIF no puede tener fondo transparente con bordes suaves; usa uno opaco, o fotogramas PNG</translation>
    </message>
    <message>
        <source>a video cannot have a clear ground; use a solid one, or PNG frames</source>
        <extracomment>app/output/figures/formats</extracomment>
        <translation>un video no puede tener fondo transparente; usa uno opaco, o fotogramas PNG</translation>
    </message>
    <message>
        <source>the GIF could not be encoded</source>
        <extracomment>app/output/figures/gif</extracomment>
        <translation>no se pudo codificar el GIF</translation>
    </message>
    <message>
        <source>the model could not be written</source>
        <extracomment>app/output/figures/obj</extracomment>
        <translation>no se pudo escribir el modelo</translation>
    </message>
    <message>
        <source>at this width the figure is taller than the 200 inches that a page may have</source>
        <extracomment>app/output/figures/pdf</extracomment>
        <translation>con este ancho, la figura supera las 200 pulgadas de alto que puede tener una página</translation>
    </message>
    <message>
        <source>a side of a PDF may have at most %1 points, which are 200 inches</source>
        <extracomment>app/output/figures/pdf</extracomment>
        <translation>un lado de un PDF puede medir como máximo %1 puntos, que son 200 pulgadas</translation>
    </message>
    <message>
        <source>removed %1 of an earlier, longer run, from %2 on</source>
        <extracomment>app/output/figures/png</extracomment>
        <translation>se eliminó lo que sobraba de una serie anterior más larga (%1), desde %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 frames</source>
        <comment>%1 frame</comment>
        <extracomment>app/output/figures/png</extracomment>
        <translation>
            <numerusform>%1 fotograma</numerusform>
            <numerusform>%1 fotogramas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and any that follow it are from an earlier run or another program, and are left as they are</source>
        <extracomment>app/output/figures/png</extracomment>
        <translation>%1 y los que le sigan son de una serie anterior o de otro programa, y se dejan como están</translation>
    </message>
    <message>
        <source>cannot be written; choose a folder that exists and may be written to</source>
        <extracomment>app/output/figures/png</extracomment>
        <translation>no se puede escribir; elige una carpeta que exista y permita escribir</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a length; write a number and cm, mm, in or pt, such as 6cm or 10pt</source>
        <extracomment>app/output/figures/print_size</extracomment>
        <translation>«%1» no es una longitud; escribe un número y cm, mm, in o pt, como 6cm o 10pt</translation>
    </message>
    <message>
        <source>the font size must be from 4pt to 100pt</source>
        <extracomment>app/output/figures/print_size</extracomment>
        <translation>el tamaño de letra debe estar entre 4pt y 100pt</translation>
    </message>
    <message>
        <source>the width must be at least twice the font size, and at most 200cm</source>
        <extracomment>app/output/figures/print_size</extracomment>
        <translation>el ancho debe ser al menos el doble del tamaño de letra, y como máximo 200cm</translation>
    </message>
    <message>
        <source>%1 steps are thinned to %2</source>
        <extracomment>app/output/figures/shots</extracomment>
        <translation>los %1 pasos se reducen a %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a step or a range; write steps as 0,3,7-9</source>
        <extracomment>app/output/figures/shots</extracomment>
        <translation>«%1» no es un paso ni un intervalo; escribe los pasos como 0,3,7-9</translation>
    </message>
    <message>
        <source>a storyboard has at most %1 steps</source>
        <extracomment>app/output/figures/shots</extracomment>
        <translation>una secuencia tiene como máximo %1 pasos</translation>
    </message>
    <message>
        <source>there is no role &quot;%1&quot;; there are: %2</source>
        <extracomment>app/output/figures/style</extracomment>
        <translation>no existe el uso «%1»; existen estos: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a color; write #rrggbb, or a name such as teal</source>
        <extracomment>app/output/figures/style</extracomment>
        <translation>«%1» no es un color; escribe #rrggbb, o un nombre en inglés como teal</translation>
    </message>
    <message>
        <source>%1 must be one of %2</source>
        <extracomment>app/output/figures/style</extracomment>
        <translation>%1 debe ser uno de estos: %2</translation>
    </message>
    <message>
        <source>%1 must be round or square</source>
        <extracomment>app/output/figures/style</extracomment>
        <translation>%1 debe ser round o square</translation>
    </message>
    <message>
        <source>%1 cannot be used: %2</source>
        <extracomment>app/output/figures/style</extracomment>
        <translation>%1 no se puede usar: %2</translation>
    </message>
    <message>
        <source>this figure is past what pdflatex can hold: %1; export it as PDF and include that, or show less of it</source>
        <extracomment>app/output/figures/tikz</extracomment>
        <translation>esta figura supera lo que admite pdflatex: %1; expórtala como PDF e incluye ese archivo, o muestra menos</translation>
    </message>
    <message>
        <source>a cell may have at most %1 points</source>
        <extracomment>app/output/figures/tikz</extracomment>
        <translation>una casilla puede medir como máximo %1 puntos</translation>
    </message>
    <message>
        <source>it has more cells or cubes in view than fit into %1 words of memory</source>
        <extracomment>app/output/figures/tikz</extracomment>
        <translation>muestra más casillas o cubos de los que caben en %1 palabras de memoria</translation>
    </message>
    <message>
        <source>it needs about %1 words of memory, and the limit is %2</source>
        <extracomment>app/output/figures/tikz</extracomment>
        <translation>necesita unas %1 palabras de memoria, y el límite es %2</translation>
    </message>
    <message>
        <source>the dominoes are drawn square, so that pdflatex can hold them all</source>
        <extracomment>app/output/figures/tikz</extracomment>
        <translation>los dominós se dibujan con esquinas rectas para que pdflatex pueda con todos</translation>
    </message>
    <message>
        <source>a side may have at most %1 points</source>
        <extracomment>app/output/figures/tikz</extracomment>
        <translation>un lado puede medir como máximo %1 puntos</translation>
    </message>
    <message>
        <source>it ended early</source>
        <extracomment>app/output/figures/video</extracomment>
        <translation>terminó antes de tiempo</translation>
    </message>
    <message>
        <source>ffmpeg could not write the video: %1</source>
        <extracomment>app/output/figures/video</extracomment>
        <translation>ffmpeg no pudo escribir el video: %1</translation>
    </message>
    <message>
        <source>this ffmpeg has no encoder for this format (%1); install one that has (on Debian or Ubuntu: sudo apt install ffmpeg), or write another kind of video or a GIF</source>
        <extracomment>app/output/figures/video</extracomment>
        <translation>este ffmpeg no tiene codificador para este formato (%1); instala uno que lo tenga (en Debian o Ubuntu: sudo apt install ffmpeg), o escribe otro tipo de video o un GIF</translation>
    </message>
    <message>
        <source>players need even sides, so %1 × %2 is padded to %3 × %4</source>
        <extracomment>app/output/figures/video</extracomment>
        <translation>los reproductores necesitan lados pares, así que %1 × %2 se amplía a %3 × %4</translation>
    </message>
    <message>
        <source>a video needs the program ffmpeg, which is not on the PATH; install it (on Debian or Ubuntu: sudo apt install ffmpeg), or write a GIF</source>
        <extracomment>app/output/figures/video</extracomment>
        <translation>un video necesita el programa ffmpeg, que no está en el PATH; instálalo (en Debian o Ubuntu: sudo apt install ffmpeg), o escribe un GIF</translation>
    </message>
    <message>
        <source>this program was built without cgif, so it writes no GIFs; use numbered PNG frames (--frames)</source>
        <extracomment>app/output/figures/without_cgif</extracomment>
        <translation>este programa se compiló sin cgif, así que no escribe GIF; usa fotogramas PNG numerados (--frames)</translation>
    </message>
    <message>
        <source>the puzzle holds only the cells and the pieces that are left</source>
        <extracomment>app/output/figures/xmpuzzle</extracomment>
        <translation>el rompecabezas solo contiene las casillas y las piezas que quedan</translation>
    </message>
    <message>
        <source>the folder for temporary files, %1, cannot be used (%2); set TMPDIR to one that has room</source>
        <extracomment>app/output/files/scratch_file</extracomment>
        <translation>no se puede usar la carpeta de archivos temporales, %1 (%2); pon en TMPDIR una que tenga espacio</translation>
    </message>
    <message>
        <source>cannot be written (%1); choose a folder that exists, has room and may be written to</source>
        <extracomment>app/output/files/writing</extracomment>
        <translation>no se puede escribir (%1); elige una carpeta que exista, tenga espacio y permita escribir</translation>
    </message>
    <message>
        <source>%1: %2 of %3 right</source>
        <extracomment>app/output/results/hand_back</extracomment>
        <translation>%1: %2 de %3 bien</translation>
    </message>
    <message>
        <source>Page %1</source>
        <extracomment>app/output/results/hand_back</extracomment>
        <translation>Página %1</translation>
    </message>
    <message>
        <source>Page %1: %2</source>
        <extracomment>app/output/results/hand_back</extracomment>
        <translation>Página %1: %2</translation>
    </message>
    <message>
        <source>Your answer: %1</source>
        <extracomment>app/output/results/hand_back</extracomment>
        <translation>Tu respuesta: %1</translation>
    </message>
    <message>
        <source>Result: %1</source>
        <extracomment>app/output/results/hand_back</extracomment>
        <translation>Resultado: %1</translation>
    </message>
    <message>
        <source>You wrote: %1</source>
        <extracomment>app/output/results/hand_back</extracomment>
        <translation>Escribiste: %1</translation>
    </message>
    <message>
        <source>Mark: %1</source>
        <extracomment>app/output/results/hand_back</extracomment>
        <translation>Nota: %1</translation>
    </message>
    <message>
        <source>Layer 1 (bottom)</source>
        <extracomment>app/output/web/web_board</extracomment>
        <translation>Capa 1 (abajo)</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <extracomment>app/output/web/web_board</extracomment>
        <translation>Capa %1</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <extracomment>app/output/web/web_lesson</extracomment>
        <translation>Respuesta: %1</translation>
    </message>
    <message>
        <source>Here is one answer.</source>
        <extracomment>app/output/web/web_lesson</extracomment>
        <translation>Aquí tienes una respuesta.</translation>
    </message>
    <message>
        <source>the task of page %1 cannot be done: %2</source>
        <extracomment>app/output/web/web_lesson</extracomment>
        <translation>la tarea de la página %1 no se puede hacer: %2</translation>
    </message>
    <message>
        <source>This is a preview. To answer and to see the steps, open the file in a browser with scripts on. On an iPhone or iPad, ask for a link to it instead.</source>
        <extracomment>app/output/web/web_page</extracomment>
        <translation>Esto es una vista previa. Para responder y ver los pasos, abre el archivo en un navegador con los scripts activados. En un iPhone o iPad, pide un enlace al archivo.</translation>
    </message>
    <message>
        <source>The figure</source>
        <extracomment>app/output/web/web_page</extracomment>
        <translation>La figura</translation>
    </message>
    <message>
        <source>the block of colors %1 and %2</source>
        <extracomment>app/output/web/web_tools</extracomment>
        <translation>el bloque de los colores %1 y %2</translation>
    </message>
    <message>
        <source>Lay</source>
        <extracomment>app/output/web/web_tools</extracomment>
        <translation>Colocar</translation>
    </message>
    <message>
        <source>Click a cell to lay the piece in hand. Click a piece to lift it.</source>
        <extracomment>app/output/web/web_tools</extracomment>
        <translation>Haz clic en una casilla para colocar la pieza elegida. Haz clic en una pieza para quitarla.</translation>
    </message>
    <message>
        <source>Click a cell and then its neighbor to lay a domino. Click a domino to lift it.</source>
        <extracomment>app/output/web/web_tools</extracomment>
        <translation>Haz clic en una casilla y luego en su vecina para colocar un dominó. Haz clic en un dominó para quitarlo.</translation>
    </message>
    <message>
        <source>Click a cell and then its neighbor to lay a lozenge. Click a lozenge to lift it.</source>
        <extracomment>app/output/web/web_tools</extracomment>
        <translation>Haz clic en una casilla y luego en su vecina para colocar un rombo. Haz clic en un rombo para quitarlo.</translation>
    </message>
    <message>
        <source>Build</source>
        <extracomment>app/output/web/web_tools</extracomment>
        <translation>Construir</translation>
    </message>
    <message>
        <source>Pick a pair. Click a place for its first color, then one for its second: beside it, or at the same spot in the next layer. Click a block to lift it.</source>
        <extracomment>app/output/web/web_tools</extracomment>
        <translation>Elige un par. Haz clic en un lugar para su primer color y luego en otro para el segundo: al lado, o en el mismo sitio de la capa siguiente. Haz clic en un bloque para quitarlo.</translation>
    </message>
    <message>
        <source>Flip</source>
        <extracomment>app/output/web/web_tools</extracomment>
        <translation>Voltear</translation>
    </message>
    <message>
        <source>Click where pieces can turn together, to flip them.</source>
        <extracomment>app/output/web/web_tools</extracomment>
        <translation>Haz clic donde las piezas puedan girar juntas, para girarlas.</translation>
    </message>
    <message>
        <source>Block</source>
        <comment>a tool</comment>
        <extracomment>app/output/web/web_tools</extracomment>
        <translation>Bloquear</translation>
    </message>
    <message>
        <source>Click a cell to block it, and again to free it.</source>
        <extracomment>app/output/web/web_tools</extracomment>
        <translation>Haz clic en una casilla para bloquearla, y otra vez para liberarla.</translation>
    </message>
    <message>
        <source>Mark</source>
        <extracomment>app/output/web/web_tools</extracomment>
        <translation>Marcar</translation>
    </message>
    <message>
        <source>Click a cell to mark it, and again to take the mark off.</source>
        <extracomment>app/output/web/web_tools</extracomment>
        <translation>Haz clic en una casilla para marcarla, y otra vez para quitar la marca.</translation>
    </message>
    <message>
        <source>Paint</source>
        <extracomment>app/output/web/web_tools</extracomment>
        <translation>Pintar</translation>
    </message>
    <message>
        <source>Click a half to paint it white, again for black, and again for bare.</source>
        <extracomment>app/output/web/web_tools</extracomment>
        <translation>Haz clic en una mitad para pintarla de blanco, otra vez para el negro y otra para despintarla.</translation>
    </message>
    <message>
        <source>Color</source>
        <extracomment>app/output/web/web_tools</extracomment>
        <translation>Color</translation>
    </message>
    <message>
        <source>Pick a color. Click a cell to color it, and again to make it plain.</source>
        <extracomment>app/output/web/web_tools</extracomment>
        <translation>Elige un color. Haz clic en una casilla para colorearla, y otra vez para dejarla en blanco.</translation>
    </message>
    <message>
        <source>Point at a cell, or tap it, to read about it.</source>
        <extracomment>app/output/web/web_tools</extracomment>
        <translation>Señala o toca una casilla para leer sobre ella.</translation>
    </message>
    <message numerus="yes">
        <source>%1 cells left to cover.</source>
        <comment>%1 cell left to cover.</comment>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>
            <numerusform>Queda %1 casilla por cubrir.</numerusform>
            <numerusform>Quedan %1 casillas por cubrir.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 cells left to paint.</source>
        <comment>%1 cell left to paint.</comment>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>
            <numerusform>Queda %1 casilla por pintar.</numerusform>
            <numerusform>Quedan %1 casillas por pintar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 blocks left to place.</source>
        <comment>%1 block left to place.</comment>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>
            <numerusform>Queda %1 bloque por colocar.</numerusform>
            <numerusform>Quedan %1 bloques por colocar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%2: %1 are left</source>
        <comment>%2: %1 is left</comment>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>
            <numerusform>%2: queda %1</numerusform>
            <numerusform>%2: quedan %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have marked %1 cells. A piece still fits.</source>
        <comment>You have marked %1 cell. A piece still fits.</comment>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>
            <numerusform>Has marcado %1 casilla. Todavía cabe una pieza.</numerusform>
            <numerusform>Has marcado %1 casillas. Todavía cabe una pieza.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %1 pieces. There is room for another.</source>
        <comment>You have %1 piece. There is room for another.</comment>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>
            <numerusform>Llevas %1 pieza. Hay sitio para otra.</numerusform>
            <numerusform>Llevas %1 piezas. Hay sitio para otra.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You may block only %1 cells.</source>
        <comment>You may block only %1 cell.</comment>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>
            <numerusform>Solo puedes bloquear %1 casilla.</numerusform>
            <numerusform>Solo puedes bloquear %1 casillas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You may block %1 more cells.</source>
        <comment>You may block %1 more cell.</comment>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>
            <numerusform>Puedes bloquear %1 casilla más.</numerusform>
            <numerusform>Puedes bloquear %1 casillas más.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The rest is not forced yet. You may lay %1 more pieces.</source>
        <comment>The rest is not forced yet. You may lay %1 more piece.</comment>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>
            <numerusform>El resto aún no está forzado. Puedes colocar %1 pieza más.</numerusform>
            <numerusform>El resto aún no está forzado. Puedes colocar %1 piezas más.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Forcing stops with %1 cells left. Move a piece.</source>
        <comment>Forcing stops with %1 cell left. Move a piece.</comment>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>
            <numerusform>La cadena se detiene con %1 casilla por cubrir. Mueve una pieza.</numerusform>
            <numerusform>La cadena se detiene con %1 casillas por cubrir. Mueve una pieza.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 pieces are not yet where they must end up.</source>
        <comment>%1 piece is not yet where it must end up.</comment>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>
            <numerusform>%1 pieza aún no está donde debe acabar.</numerusform>
            <numerusform>%1 piezas aún no están donde deben acabar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 marked cells</source>
        <comment>%1 marked cell</comment>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>
            <numerusform>%1 casilla marcada</numerusform>
            <numerusform>%1 casillas marcadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 free neighbors</source>
        <comment>%1 free neighbor</comment>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>
            <numerusform>%1 vecina libre</numerusform>
            <numerusform>%1 vecinas libres</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 rows or columns are out of balance.</source>
        <comment>%1 row or column is out of balance.</comment>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>
            <numerusform>%1 fila o columna está desequilibrada.</numerusform>
            <numerusform>%1 filas o columnas están desequilibradas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dominoes cover %1 cells of %2. That is odd, so they cannot be half white and half black.</source>
        <comment>Dominoes cover %1 cell of %2. That is odd, so it cannot be half white and half black.</comment>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>
            <numerusform>Los dominós cubren %1 casilla de %2. Es un número impar, así que no pueden ser mitad blancas y mitad negras.</numerusform>
            <numerusform>Los dominós cubren %1 casillas de %2. Es un número impar, así que no pueden ser mitad blancas y mitad negras.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dominoes cover %1 cells of %2. That is even, so they can be half white and half black.</source>
        <comment>Dominoes cover %1 cell of %2. That is even, so it can be half white and half black.</comment>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>
            <numerusform>Los dominós cubren %1 casilla de %2. Es un número par, así que pueden ser mitad blancas y mitad negras.</numerusform>
            <numerusform>Los dominós cubren %1 casillas de %2. Es un número par, así que pueden ser mitad blancas y mitad negras.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Give %1 whole numbers, one for each box, with commas between them.</source>
        <comment>Give %1 whole number, for the box.</comment>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>
            <numerusform>Escribe %1 número entero, para el recuadro.</numerusform>
            <numerusform>Escribe %1 números enteros, uno por recuadro, separados por comas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 more tries count.</source>
        <comment>%1 more try counts.</comment>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>
            <numerusform>Cuenta %1 intento más.</numerusform>
            <numerusform>Cuentan %1 intentos más.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 pages are not finished: %2.</source>
        <comment>%1 page is not finished: %2.</comment>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>
            <numerusform>Hay %1 página sin terminar: %2.</numerusform>
            <numerusform>Hay %1 páginas sin terminar: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Saved as “%2”, with %1 answers. Look for it among your downloads, and send it to your teacher.</source>
        <comment>Saved as “%2”, with %1 answer. Look for it among your downloads, and send it to your teacher.</comment>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>
            <numerusform>Guardado como «%2», con %1 respuesta. Búscalo entre tus descargas y envíaselo a tu docente.</numerusform>
            <numerusform>Guardado como «%2», con %1 respuestas. Búscalo entre tus descargas y envíaselo a tu docente.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not me</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>No soy yo</translation>
    </message>
    <message>
        <source>Your name</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>OK</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Working as %1</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>Trabajando como %1</translation>
    </message>
    <message>
        <source>Someone has begun this lesson here, and gave no name.</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>Alguien empezó aquí esta lección y no puso su nombre.</translation>
    </message>
    <message>
        <source>The work here has no name, and will be lost. Start afresh?</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>El trabajo que hay aquí no tiene nombre y se perderá. ¿Empezar de cero?</translation>
    </message>
    <message>
        <source>Forget my answers</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>Olvidar mis respuestas</translation>
    </message>
    <message>
        <source>Forget your name, and your answers on every page?</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>¿Olvidar tu nombre y tus respuestas de todas las páginas?</translation>
    </message>
    <message>
        <source>%1 · %2 of %3</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>%1 · %2 de %3</translation>
    </message>
    <message>
        <source>The board</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>El tablero</translation>
    </message>
    <message>
        <source>The solid</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>El sólido</translation>
    </message>
    <message>
        <source>The figure is wider than the screen: scroll it sideways.</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>La figura es más ancha que la pantalla: desplázala hacia los lados.</translation>
    </message>
    <message>
        <source>Drag to turn it</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>Arrastra para girarlo</translation>
    </message>
    <message>
        <source>Turn it to the left</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>Girar a la izquierda</translation>
    </message>
    <message>
        <source>Turn it to the right</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>Girar a la derecha</translation>
    </message>
    <message>
        <source>Look from lower down</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>Mirar desde más abajo</translation>
    </message>
    <message>
        <source>Look from higher up</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>Mirar desde más arriba</translation>
    </message>
    <message>
        <source>First view</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>Vista inicial</translation>
    </message>
    <message>
        <source>Arrow keys move from cell to cell, and Enter or Space clicks.</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>Las flechas pasan de casilla en casilla, e Intro o Espacio hacen clic.</translation>
    </message>
    <message>
        <source>T turns the piece in hand, X flips it, and in a box Y tips it.</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>T gira la pieza elegida, X la voltea y, en una caja, Y la vuelca.</translation>
    </message>
    <message>
        <source>Step back</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>Paso atrás</translation>
    </message>
    <message>
        <source>Step forward</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>Paso adelante</translation>
    </message>
    <message>
        <source>Step</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>Paso %1 de %2</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Your answer</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>Tu respuesta</translation>
    </message>
    <message>
        <source>Check</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>And write why</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>Y escribir por qué</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Clear scratch</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>Borrar mis pruebas</translation>
    </message>
    <message>
        <source>Start over</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>Empezar de nuevo</translation>
    </message>
    <message>
        <source>Scratch:</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>En sucio:</translation>
    </message>
    <message>
        <source>Scratch board</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>Tablero de borrador</translation>
    </message>
    <message>
        <source>Back to the picture</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>Volver al dibujo</translation>
    </message>
    <message>
        <source>Drag to draw</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>Arrastrar para dibujar</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Show me</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>Ver solución</translation>
    </message>
    <message>
        <source>Why?</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>¿Por qué?</translation>
    </message>
    <message>
        <source>Back to the task</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>Volver a la tarea</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Hand in</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>Entregar</translation>
    </message>
    <message>
        <source>Save my answers</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>Guardar mis respuestas</translation>
    </message>
    <message>
        <source>You have answered every task.</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>Has respondido a todas las tareas.</translation>
    </message>
    <message>
        <source>This browser does not keep your answers. Hand in before you close or reload the page.</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>Este navegador no conserva tus respuestas. Entrega antes de cerrar o recargar la página.</translation>
    </message>
    <message>
        <source>Sources:</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>Fuentes:</translation>
    </message>
    <message>
        <source>Turn</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Tip</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>Volcar</translation>
    </message>
    <message>
        <source>Lay it</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>Colocarla</translation>
    </message>
    <message>
        <source>Tap a cell to see the piece there, and the same cell again to lay it. Tap a piece to lift it.</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>Toca una casilla para ver allí la pieza, y tócala otra vez para colocarla. Toca una pieza para quitarla.</translation>
    </message>
    <message>
        <source>It fits. Tap the same cell again to lay it.</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>Cabe. Toca otra vez la misma casilla para colocarla.</translation>
    </message>
    <message>
        <source>The piece does not fit here. Move it, or turn it.</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>La pieza no cabe aquí. Muévela o gírala.</translation>
    </message>
    <message>
        <source>No such piece is left. Lift one first.</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>No quedan piezas de ese tipo. Quita una primero.</translation>
    </message>
    <message>
        <source>This cell cannot be changed with this tool.</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>Esta casilla no se puede cambiar con esta herramienta.</translation>
    </message>
    <message>
        <source>Nothing can flip here.</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>Aquí no puede girar nada.</translation>
    </message>
    <message>
        <source>Now pick a free neighbor.</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>Ahora elige una vecina libre.</translation>
    </message>
    <message>
        <source>Pattern</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>Patrón</translation>
    </message>
    <message>
        <source>Colors</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>Colores</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The board has:</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>El tablero tiene:</translation>
    </message>
    <message>
        <source>The piece covers:</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>La pieza cubre:</translation>
    </message>
    <message>
        <source>The margins count white minus black. All must be 0.</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>Los márgenes cuentan blancas menos negras. Todos deben ser 0.</translation>
    </message>
    <message>
        <source>Out of balance: %1.</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>Sin equilibrio: %1.</translation>
    </message>
    <message>
        <source>Cell %1: %2</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>Casilla %1: %2</translation>
    </message>
    <message>
        <source>under the piece on %1</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>bajo la pieza de %1</translation>
    </message>
    <message>
        <source>The piece in hand would cover %1.</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>La pieza elegida cubriría %1.</translation>
    </message>
    <message>
        <source>color %1</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>color %1</translation>
    </message>
    <message>
        <source>blocked</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>bloqueada</translation>
    </message>
    <message>
        <source>free</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>libre</translation>
    </message>
    <message>
        <source>covered</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>cubierta</translation>
    </message>
    <message>
        <source>marked</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>corregido</translation>
    </message>
    <message>
        <source>dark</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>oscura</translation>
    </message>
    <message>
        <source>light</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>clara</translation>
    </message>
    <message>
        <source>white</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>blanca</translation>
    </message>
    <message>
        <source>black</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>negra</translation>
    </message>
    <message>
        <source>✓ Right! %1</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>✓ ¡Correcto! %1</translation>
    </message>
    <message>
        <source>✗ Not quite. %1</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>✗ No es correcto. %1</translation>
    </message>
    <message>
        <source>This task is not checked here. Your teacher will see your answer when you hand in.</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>Esta tarea no se corrige aquí. Tu docente verá tu respuesta cuando entregues.</translation>
    </message>
    <message>
        <source>Your answer is kept. Your teacher will see it when you hand in.</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>Tu respuesta queda guardada. Tu docente la verá cuando entregues.</translation>
    </message>
    <message>
        <source>This page cannot offer this task. It will not count as untried.</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>Esta página no puede ofrecer esta tarea. No contará como no intentada.</translation>
    </message>
    <message>
        <source>Give an answer first.</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>Da primero una respuesta.</translation>
    </message>
    <message>
        <source>You may go on, but no further try counts.</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>Puedes seguir, pero ya no cuentan más intentos.</translation>
    </message>
    <message>
        <source>The picture shows one right answer, which may not be yours.</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>El dibujo muestra una respuesta correcta, que puede no ser la tuya.</translation>
    </message>
    <message>
        <source>Type a whole number.</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>Escribe un número entero.</translation>
    </message>
    <message>
        <source>The answer is larger than that.</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>La respuesta es mayor.</translation>
    </message>
    <message>
        <source>The answer is smaller than that.</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>La respuesta es menor.</translation>
    </message>
    <message>
        <source>They are other numbers.</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>Son otros números.</translation>
    </message>
    <message>
        <source>Every cell is covered, but the tray has pieces that must be used.</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>Todas las casillas están cubiertas, pero en la bandeja quedan piezas que hay que usar.</translation>
    </message>
    <message>
        <source>You have %1, but more are possible.</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>Llevas %1, pero se puede llegar a más.</translation>
    </message>
    <message>
        <source>You have %1, but it can be done with fewer.</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>Llevas %1, pero se puede hacer con menos.</translation>
    </message>
    <message>
        <source>Each marked cell can be left, but there are more.</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>Todas las casillas marcadas pueden sobrar, pero hay más.</translation>
    </message>
    <message>
        <source>Not every marked cell can be left.</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>No todas las casillas marcadas pueden sobrar.</translation>
    </message>
    <message>
        <source>Blocking these does not do it. Free a cell, and try another.</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>Bloquear estas no sirve. Libera una casilla y prueba con otra.</translation>
    </message>
    <message>
        <source>The piece on %1 and %2 is a guess: each of its cells has another free neighbor.</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>La pieza de %1 y %2 no está forzada: cada una de sus casillas tiene otra vecina libre.</translation>
    </message>
    <message>
        <source>Each piece that you laid had a cell with only one free neighbor.</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>Cada pieza que colocaste tenía una casilla con una sola vecina libre.</translation>
    </message>
    <message>
        <source>Mark free cells of one color only.</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>Marca casillas libres de un solo color.</translation>
    </message>
    <message>
        <source>%1 and %2: one cell must go without.</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>%1 y %2: una casilla se queda sin pareja.</translation>
    </message>
    <message>
        <source>%1 and %2: that is still enough for all. Add cells that share these neighbors, or start elsewhere.</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>%1 y %2: todavía hay para todas. Añade casillas que compartan estas vecinas, o empieza en otro sitio.</translation>
    </message>
    <message>
        <source>Mark the other covered cells of the row or column too.</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>Marca también las demás casillas cubiertas de la fila o columna.</translation>
    </message>
    <message>
        <source>The marks must all lie in one row, or all in one column.</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>Todas las marcas deben estar en una misma fila o en una misma columna.</translation>
    </message>
    <message>
        <source>Every block is placed, but color %1 is in pieces. Lift a block, and move it.</source>
        <extracomment>app/output/web/web_words</extracomment>
        <translation>Todos los bloques están colocados, pero el color %1 está en varios trozos. Quita un bloque y muévelo.</translation>
    </message>
    <message>
        <source>Yes. Here is a tiling.</source>
        <extracomment>app/output/worksheets/exercise</extracomment>
        <translation>Sí. Aquí tienes un teselado.</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>app/output/worksheets/exercise</extracomment>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <extracomment>app/output/worksheets/exercise</extracomment>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Hard</source>
        <extracomment>app/output/worksheets/exercise</extracomment>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>The board shows the proof. The player below steps through it.</source>
        <extracomment>app/output/worksheets/exercise</extracomment>
        <translation>El tablero muestra la demostración. El reproductor de abajo la recorre paso a paso.</translation>
    </message>
    <message>
        <source>%1+</source>
        <extracomment>app/output/worksheets/exercise_painter</extracomment>
        <translation>%1+</translation>
    </message>
    <message>
        <source>×%1</source>
        <extracomment>app/output/worksheets/exercise_painter</extracomment>
        <translation>×%1</translation>
    </message>
    <message>
        <source>%1–%2</source>
        <extracomment>app/output/worksheets/exercise_painter</extracomment>
        <translation>%1–%2</translation>
    </message>
    <message>
        <source>Each frame holds the layers of one piece.</source>
        <extracomment>app/output/worksheets/exercise_painter</extracomment>
        <translation>Cada marco contiene las capas de una pieza.</translation>
    </message>
    <message>
        <source>Pieces may turn, but not flip.</source>
        <extracomment>app/output/worksheets/exercise_painter</extracomment>
        <translation>Las piezas se pueden girar, pero no voltear.</translation>
    </message>
    <message>
        <source>Pieces lie only as drawn.</source>
        <extracomment>app/output/worksheets/exercise_painter</extracomment>
        <translation>Las piezas solo van como están dibujadas.</translation>
    </message>
    <message>
        <source>Spare grids follow the last exercise.</source>
        <extracomment>app/output/worksheets/exercise_painter</extracomment>
        <translation>Tras el último ejercicio hay cuadrículas de prueba.</translation>
    </message>
    <message>
        <source>Answer:</source>
        <extracomment>app/output/worksheets/exercise_painter</extracomment>
        <translation>Respuesta:</translation>
    </message>
    <message>
        <source>Why:</source>
        <extracomment>app/output/worksheets/exercise_painter</extracomment>
        <translation>Por qué:</translation>
    </message>
    <message>
        <source>Spare grids for exercise %1</source>
        <extracomment>app/output/worksheets/exercise_painter</extracomment>
        <translation>Cuadrículas de prueba para el ejercicio %1</translation>
    </message>
    <message>
        <source>exercise %1, %2, cannot be set: %3</source>
        <extracomment>app/output/worksheets/worksheet</extracomment>
        <translation>el ejercicio %1, %2, no se puede plantear: %3</translation>
    </message>
    <message>
        <source>Tiling puzzles</source>
        <extracomment>app/output/worksheets/worksheet</extracomment>
        <translation>Acertijos de teselados</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <extracomment>app/output/worksheets/worksheet</extracomment>
        <translation>Página %1 de %2</translation>
    </message>
    <message>
        <source>Seed %1 · page %2 of %3</source>
        <extracomment>app/output/worksheets/worksheet</extracomment>
        <translation>Semilla %1 · página %2 de %3</translation>
    </message>
    <message>
        <source>A black disc blocks its cell.</source>
        <extracomment>app/output/worksheets/worksheet</extracomment>
        <translation>Un disco negro bloquea su casilla.</translation>
    </message>
    <message>
        <source>Name: ______________________</source>
        <extracomment>app/output/worksheets/worksheet</extracomment>
        <translation>Nombre: ____________________</translation>
    </message>
    <message>
        <source>Answer key: %1</source>
        <extracomment>app/output/worksheets/worksheet</extracomment>
        <translation>Soluciones: %1</translation>
    </message>
    <message>
        <source>Domino puzzles</source>
        <extracomment>app/output/worksheets/worksheet</extracomment>
        <translation>Acertijos de dominós</translation>
    </message>
    <message>
        <source>layer %1</source>
        <extracomment>app/paint/board_numbers</extracomment>
        <translation>capa %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <extracomment>app/scene/control</extracomment>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>Usual</source>
        <extracomment>app/scene/framing</extracomment>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Front</source>
        <extracomment>app/scene/framing</extracomment>
        <translation>Frente</translation>
    </message>
    <message>
        <source>Top</source>
        <extracomment>app/scene/framing</extracomment>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Isometric</source>
        <extracomment>app/scene/framing</extracomment>
        <translation>Isométrica</translation>
    </message>
    <message>
        <source>Isometric, back right</source>
        <extracomment>app/scene/framing</extracomment>
        <translation>Isométrica, atrás a la derecha</translation>
    </message>
    <message>
        <source>Isometric, back left</source>
        <extracomment>app/scene/framing</extracomment>
        <translation>Isométrica, atrás a la izquierda</translation>
    </message>
    <message>
        <source>Isometric, front left</source>
        <extracomment>app/scene/framing</extracomment>
        <translation>Isométrica, delante a la izquierda</translation>
    </message>
    <message>
        <source>Projection</source>
        <extracomment>app/scene/framing</extracomment>
        <translation>Proyección</translation>
    </message>
    <message>
        <source>Whether what is farther away looks smaller</source>
        <extracomment>app/scene/framing</extracomment>
        <translation>Si lo que está más lejos se ve más pequeño</translation>
    </message>
    <message>
        <source>Perspective</source>
        <extracomment>app/scene/framing</extracomment>
        <translation>Perspectiva</translation>
    </message>
    <message>
        <source>Parallel</source>
        <extracomment>app/scene/framing</extracomment>
        <translation>Paralela</translation>
    </message>
    <message>
        <source>Accepted</source>
        <extracomment>app/scenes/answer/answer_scene</extracomment>
        <translation>Aceptada</translation>
    </message>
    <message numerus="yes">
        <source>%1 faults</source>
        <comment>%1 fault</comment>
        <extracomment>app/scenes/answer/answer_scene</extracomment>
        <translation>
            <numerusform>%1 fallo</numerusform>
            <numerusform>%1 fallos</numerusform>
        </translation>
    </message>
    <message>
        <source>A judge could not read this answer. It is drawn as far as it can be read.</source>
        <extracomment>app/scenes/answer/answer_scene</extracomment>
        <translation>Un juez no podría leer esta respuesta. Se dibuja hasta donde se puede leer.</translation>
    </message>
    <message>
        <source>The answer keeps every rule.</source>
        <extracomment>app/scenes/answer/answer_scene</extracomment>
        <translation>La respuesta cumple todas las reglas.</translation>
    </message>
    <message>
        <source>Case %1 fails</source>
        <extracomment>app/scenes/answer/answer_scene</extracomment>
        <translation>El caso %1 falla</translation>
    </message>
    <message>
        <source>Case %1, shown here, is right.</source>
        <extracomment>app/scenes/answer/answer_scene</extracomment>
        <translation>El caso %1, que se muestra aquí, es correcto.</translation>
    </message>
    <message>
        <source>%1 in case %2</source>
        <extracomment>app/scenes/answer/answer_scene</extracomment>
        <translation>%1 en el caso %2</translation>
    </message>
    <message>
        <source>Wrong cases: %1 of %2.</source>
        <extracomment>app/scenes/answer/answer_scene</extracomment>
        <translation>Casos incorrectos: %1 de %2.</translation>
    </message>
    <message>
        <source>Up and down colors</source>
        <extracomment>app/scenes/board/board_scene</extracomment>
        <translation>Colores arriba y abajo</translation>
    </message>
    <message>
        <source>Every lozenge covers one light triangle, pointing up, and one dark one</source>
        <extracomment>app/scenes/board/board_scene</extracomment>
        <translation>Cada rombo cubre un triángulo claro, que apunta hacia arriba, y uno oscuro</translation>
    </message>
    <message>
        <source>Chessboard colors</source>
        <extracomment>app/scenes/board/board_scene</extracomment>
        <translation>Colores de ajedrez</translation>
    </message>
    <message>
        <source>Every domino covers one light and one dark cell</source>
        <extracomment>app/scenes/board/board_scene</extracomment>
        <translation>Cada dominó cubre una casilla clara y una oscura</translation>
    </message>
    <message>
        <source>Fault lines</source>
        <extracomment>app/scenes/board/board_scene</extracomment>
        <translation>Líneas de fractura</translation>
    </message>
    <message>
        <source>Grid lines across the whole tiling that cut no piece</source>
        <extracomment>app/scenes/board/board_scene</extracomment>
        <translation>Líneas que cruzan todo el teselado sin cortar ninguna pieza</translation>
    </message>
    <message>
        <source>Whole length</source>
        <extracomment>app/scenes/board/board_scene</extracomment>
        <translation>Longitud completa</translation>
    </message>
    <message>
        <source>Draw the middle of this long board too</source>
        <extracomment>app/scenes/board/board_scene</extracomment>
        <translation>Dibujar también el centro de este tablero largo</translation>
    </message>
    <message>
        <source>a checker</source>
        <extracomment>app/scenes/board/board_scene</extracomment>
        <translation>una ficha</translation>
    </message>
    <message>
        <source>a lozenge with %1</source>
        <extracomment>app/scenes/board/board_scene</extracomment>
        <translation>un rombo con %1</translation>
    </message>
    <message>
        <source>dark, pointing down</source>
        <extracomment>app/scenes/board/board_scene</extracomment>
        <translation>oscura, hacia abajo</translation>
    </message>
    <message>
        <source>light, pointing up</source>
        <extracomment>app/scenes/board/board_scene</extracomment>
        <translation>clara, hacia arriba</translation>
    </message>
    <message>
        <source>a domino with %1</source>
        <extracomment>app/scenes/board/board_scene</extracomment>
        <translation>un dominó con %1</translation>
    </message>
    <message>
        <source>page</source>
        <extracomment>app/scenes/board/gallery_scene</extracomment>
        <translation>página</translation>
    </message>
    <message>
        <source>From tiling</source>
        <extracomment>app/scenes/board/gallery_scene</extracomment>
        <translation>Desde el teselado</translation>
    </message>
    <message>
        <source>Where the list begins; tilings are made only when asked for</source>
        <extracomment>app/scenes/board/gallery_scene</extracomment>
        <translation>Dónde empieza la lista; los teselados solo se generan al pedirlos</translation>
    </message>
    <message>
        <source>These are numbers %1 to %2.</source>
        <extracomment>app/scenes/board/gallery_scene</extracomment>
        <translation>Estos son los números %1 a %2.</translation>
    </message>
    <message>
        <source>Raise &quot;From tiling&quot; to list more.</source>
        <extracomment>app/scenes/board/gallery_scene</extracomment>
        <translation>Aumenta «Desde el teselado» para ver más.</translation>
    </message>
    <message>
        <source>leaning left</source>
        <extracomment>app/scenes/board/lozenge_looks</extracomment>
        <translation>inclinado a la izquierda</translation>
    </message>
    <message>
        <source>upright</source>
        <extracomment>app/scenes/board/lozenge_looks</extracomment>
        <translation>vertical</translation>
    </message>
    <message>
        <source>leaning right</source>
        <extracomment>app/scenes/board/lozenge_looks</extracomment>
        <translation>inclinado a la derecha</translation>
    </message>
    <message numerus="yes">
        <source>%1 lozenges</source>
        <comment>%1 lozenge</comment>
        <extracomment>app/scenes/board/lozenge_words</extracomment>
        <translation>
            <numerusform>%1 rombo</numerusform>
            <numerusform>%1 rombos</numerusform>
        </translation>
    </message>
    <message>
        <source>Pull apart</source>
        <extracomment>app/scenes/box/box_scene</extracomment>
        <translation>Separar</translation>
    </message>
    <message>
        <source>Move the pieces away from one another, or the layers if there are none</source>
        <extracomment>app/scenes/box/box_scene</extracomment>
        <translation>Alejar las piezas unas de otras, o las capas si no hay piezas</translation>
    </message>
    <message>
        <source>%1. A click lays the piece against this face, and with Shift it lifts this one.</source>
        <extracomment>app/scenes/box/box_scene</extracomment>
        <translation>%1. Un clic coloca la pieza contra esta cara y, con Mayús, quita esta.</translation>
    </message>
    <message>
        <source>Move a block</source>
        <extracomment>app/scenes/castle/block_tool</extracomment>
        <translation>Mover un bloque</translation>
    </message>
    <message>
        <source>Click to place the pair in hand, or to lift a block</source>
        <extracomment>app/scenes/castle/block_tool</extracomment>
        <translation>Haz clic para colocar el par elegido o para quitar un bloque</translation>
    </message>
    <message>
        <source>Next pair</source>
        <extracomment>app/scenes/castle/building_input</extracomment>
        <translation>Siguiente par</translation>
    </message>
    <message>
        <source>Take the next unused pair in hand</source>
        <extracomment>app/scenes/castle/building_input</extracomment>
        <translation>Tomar el siguiente par sin usar</translation>
    </message>
    <message>
        <source>Clear the table</source>
        <extracomment>app/scenes/castle/building_input</extracomment>
        <translation>Vaciar la mesa</translation>
    </message>
    <message>
        <source>Lift every block</source>
        <extracomment>app/scenes/castle/building_input</extracomment>
        <translation>Quitar todos los bloques</translation>
    </message>
    <message>
        <source>Color numbers</source>
        <extracomment>app/scenes/castle/building_input</extracomment>
        <translation>Números de color</translation>
    </message>
    <message>
        <source>Write each cube&apos;s color on it</source>
        <extracomment>app/scenes/castle/building_input</extracomment>
        <translation>Escribir en cada cubo su color</translation>
    </message>
    <message>
        <source>Click or Space: place, or lift · N: next pair · Drag: look around</source>
        <extracomment>app/scenes/castle/building_painting</extracomment>
        <translation>Clic o Espacio: colocar o quitar · N: siguiente par · Arrastrar: mirar</translation>
    </message>
    <message>
        <source>Arrows: move · Shift with Up or Down: higher or lower</source>
        <extracomment>app/scenes/castle/building_painting</extracomment>
        <translation>Flechas: mover · Mayús con Arriba o Abajo: subir o bajar</translation>
    </message>
    <message>
        <source>Turn (R)</source>
        <extracomment>app/scenes/castle/building_painting</extracomment>
        <translation>Girar (R)</translation>
    </message>
    <message>
        <source>Swap ends (X)</source>
        <extracomment>app/scenes/castle/building_painting</extracomment>
        <translation>Invertir (X)</translation>
    </message>
    <message>
        <source>cut off</source>
        <extracomment>app/scenes/castle/building_painting</extracomment>
        <translation>aislado</translation>
    </message>
    <message>
        <source>✕ No room here</source>
        <extracomment>app/scenes/castle/building_painting</extracomment>
        <translation>✕ Aquí no cabe</translation>
    </message>
    <message>
        <source>✕ It touches nothing</source>
        <extracomment>app/scenes/castle/building_painting</extracomment>
        <translation>✕ No toca nada</translation>
    </message>
    <message>
        <source>A sound castle</source>
        <extracomment>app/scenes/castle/building_scene</extracomment>
        <translation>Un castillo válido</translation>
    </message>
    <message>
        <source>Every pair is placed, and each color is in one piece.</source>
        <extracomment>app/scenes/castle/building_scene</extracomment>
        <translation>Todos los pares están colocados y cada color es de una pieza.</translation>
    </message>
    <message>
        <source>Not a castle yet</source>
        <extracomment>app/scenes/castle/building_scene</extracomment>
        <translation>Aún no es un castillo</translation>
    </message>
    <message numerus="yes">
        <source>%1 blocks to place</source>
        <comment>%1 block to place</comment>
        <extracomment>app/scenes/castle/building_scene</extracomment>
        <translation>
            <numerusform>%1 bloque por colocar</numerusform>
            <numerusform>%1 bloques por colocar</numerusform>
        </translation>
    </message>
    <message>
        <source>So far, each color is in one piece.</source>
        <extracomment>app/scenes/castle/building_scene</extracomment>
        <translation>De momento, cada color es de una pieza.</translation>
    </message>
    <message>
        <source>The castle itself is in pieces.</source>
        <extracomment>app/scenes/castle/building_scene</extracomment>
        <translation>El propio castillo está en varios trozos.</translation>
    </message>
    <message>
        <source>Every pair is placed once, the castle is connected, and so is each color.</source>
        <extracomment>app/scenes/castle/building_scene</extracomment>
        <translation>Cada par está colocado una vez, el castillo es conexo y cada color también.</translation>
    </message>
    <message>
        <source>Place block (%1, %2) on the table or against a face.</source>
        <extracomment>app/scenes/castle/building_scene</extracomment>
        <translation>Coloca el bloque (%1, %2) sobre la mesa o contra una cara.</translation>
    </message>
    <message>
        <source>Pick an unused pair, or click a block to lift it.</source>
        <extracomment>app/scenes/castle/building_scene</extracomment>
        <translation>Elige un par sin usar, o haz clic en un bloque para quitarlo.</translation>
    </message>
    <message>
        <source>Click a block to lift it, and find it a better place.</source>
        <extracomment>app/scenes/castle/building_scene</extracomment>
        <translation>Haz clic en un bloque para quitarlo y búscale un sitio mejor.</translation>
    </message>
    <message>
        <source>%1: in %2 pieces</source>
        <extracomment>app/scenes/castle/building_scene</extracomment>
        <translation>%1: en %2 trozos</translation>
    </message>
    <message>
        <source>Block (%1, %2)</source>
        <extracomment>app/scenes/castle/building_scene</extracomment>
        <translation>Bloque (%1, %2)</translation>
    </message>
    <message>
        <source>%1: placed; click to lift it</source>
        <extracomment>app/scenes/castle/building_scene</extracomment>
        <translation>%1: colocado; haz clic para quitarlo</translation>
    </message>
    <message>
        <source>%1: unused</source>
        <extracomment>app/scenes/castle/building_scene</extracomment>
        <translation>%1: sin usar</translation>
    </message>
    <message>
        <source>The table, below %1</source>
        <extracomment>app/scenes/castle/building_scene</extracomment>
        <translation>La mesa, debajo de %1</translation>
    </message>
    <message>
        <source>%1: color %2 at %3</source>
        <extracomment>app/scenes/castle/building_scene</extracomment>
        <translation>%1: color %2 en %3</translation>
    </message>
    <message>
        <source>Colors n</source>
        <extracomment>app/scenes/castle/castle_construction</extracomment>
        <translation>Colores n</translation>
    </message>
    <message>
        <source>The number of colors</source>
        <extracomment>app/scenes/castle/castle_construction</extracomment>
        <translation>El número de colores</translation>
    </message>
    <message>
        <source>Explore</source>
        <extracomment>app/scenes/castle/castle_construction</extracomment>
        <translation>Explorar</translation>
    </message>
    <message>
        <source>Watch the construction, or build your own</source>
        <extracomment>app/scenes/castle/castle_construction</extracomment>
        <translation>Mira la construcción o construye la tuya</translation>
    </message>
    <message>
        <source>The construction</source>
        <extracomment>app/scenes/castle/castle_construction</extracomment>
        <translation>La construcción</translation>
    </message>
    <message>
        <source>Build it yourself</source>
        <extracomment>app/scenes/castle/castle_construction</extracomment>
        <translation>Constrúyelo tú</translation>
    </message>
    <message>
        <source>Copy as judge output</source>
        <extracomment>app/scenes/castle/castle_construction</extracomment>
        <translation>Copiar para el juez</translation>
    </message>
    <message>
        <source>Copy your blocks as the contest&apos;s judge takes them</source>
        <extracomment>app/scenes/castle/castle_construction</extracomment>
        <translation>Copiar tus bloques tal como los acepta el juez del concurso</translation>
    </message>
    <message>
        <source>Block castle</source>
        <extracomment>app/scenes/castle/castle_construction</extracomment>
        <translation>Castillo de bloques</translation>
    </message>
    <message>
        <source>Place one block for each pair of colors, so that every color is in one piece.</source>
        <extracomment>app/scenes/castle/castle_construction</extracomment>
        <translation>Coloca un bloque por cada par de colores, de modo que cada color sea de una pieza.</translation>
    </message>
    <message>
        <source>piece %1</source>
        <extracomment>app/scenes/castle/castle_painting</extracomment>
        <translation>trozo %1</translation>
    </message>
    <message>
        <source>In front, each color is a column.</source>
        <extracomment>app/scenes/castle/castle_painting</extracomment>
        <translation>Por delante, cada color es una columna.</translation>
    </message>
    <message>
        <source>Behind, each color is a row.</source>
        <extracomment>app/scenes/castle/castle_painting</extracomment>
        <translation>Por detrás, cada color es una fila.</translation>
    </message>
    <message>
        <source>color %1 · block (%2, %3)</source>
        <extracomment>app/scenes/castle/castle_painting</extracomment>
        <translation>color %1 · bloque (%2, %3)</translation>
    </message>
    <message>
        <source>Pace</source>
        <extracomment>app/scenes/castle/castle_scene</extracomment>
        <translation>Ritmo</translation>
    </message>
    <message>
        <source>How much one step adds</source>
        <extracomment>app/scenes/castle/castle_scene</extracomment>
        <translation>Cuánto añade cada paso</translation>
    </message>
    <message>
        <source>Block by block</source>
        <extracomment>app/scenes/castle/castle_scene</extracomment>
        <translation>Bloque a bloque</translation>
    </message>
    <message>
        <source>Layer by layer</source>
        <extracomment>app/scenes/castle/castle_scene</extracomment>
        <translation>Capa a capa</translation>
    </message>
    <message>
        <source>layer</source>
        <extracomment>app/scenes/castle/castle_scene</extracomment>
        <translation>capa</translation>
    </message>
    <message>
        <source>%1, each pair once.</source>
        <extracomment>app/scenes/castle/castle_scene</extracomment>
        <translation>%1, cada par una vez.</translation>
    </message>
    <message numerus="yes">
        <source>%1 blocks</source>
        <comment>%1 block</comment>
        <extracomment>app/scenes/castle/castle_scene</extracomment>
        <translation>
            <numerusform>%1 bloque</numerusform>
            <numerusform>%1 bloques</numerusform>
        </translation>
    </message>
    <message>
        <source>The whole is connected, and so is each color.</source>
        <extracomment>app/scenes/castle/castle_scene</extracomment>
        <translation>El conjunto es conexo, y cada color también.</translation>
    </message>
    <message>
        <source>Not a castle</source>
        <extracomment>app/scenes/castle/castle_scene</extracomment>
        <translation>No es un castillo</translation>
    </message>
    <message>
        <source>It stands on its wide side, so z counts downward.</source>
        <extracomment>app/scenes/castle/castle_scene</extracomment>
        <translation>Se apoya en su lado ancho, así que z cuenta hacia abajo.</translation>
    </message>
    <message>
        <source>Wide empty gaps are drawn narrow. Click a cube for its true coordinates.</source>
        <extracomment>app/scenes/castle/castle_scene</extracomment>
        <translation>Los huecos muy anchos se dibujan estrechos. Haz clic en un cubo para ver sus coordenadas reales.</translation>
    </message>
    <message>
        <source>One color</source>
        <extracomment>app/scenes/castle/castle_scene</extracomment>
        <translation>Un color</translation>
    </message>
    <message>
        <source>Keep one color solid and turn the others to glass</source>
        <extracomment>app/scenes/castle/castle_scene</extracomment>
        <translation>Dejar un color opaco y volver de cristal los demás</translation>
    </message>
    <message>
        <source>All</source>
        <extracomment>app/scenes/castle/castle_scene</extracomment>
        <translation>Todos</translation>
    </message>
    <message>
        <source>From layer</source>
        <extracomment>app/scenes/castle/castle_scene</extracomment>
        <translation>Desde la capa</translation>
    </message>
    <message>
        <source>Cut away the layers of lower z</source>
        <extracomment>app/scenes/castle/castle_scene</extracomment>
        <translation>Ocultar las capas de menor z</translation>
    </message>
    <message>
        <source>To layer</source>
        <extracomment>app/scenes/castle/castle_scene</extracomment>
        <translation>Hasta la capa</translation>
    </message>
    <message>
        <source>Cut away the layers of higher z</source>
        <extracomment>app/scenes/castle/castle_scene</extracomment>
        <translation>Ocultar las capas de mayor z</translation>
    </message>
    <message>
        <source>Front and back</source>
        <extracomment>app/scenes/castle/castle_scene</extracomment>
        <translation>Delante y detrás</translation>
    </message>
    <message>
        <source>Show both sides, next to each other</source>
        <extracomment>app/scenes/castle/castle_scene</extracomment>
        <translation>Mostrar los dos lados, uno junto al otro</translation>
    </message>
    <message>
        <source>Layers apart</source>
        <extracomment>app/scenes/castle/castle_scene</extracomment>
        <translation>Capas separadas</translation>
    </message>
    <message>
        <source>Lift the layers off one another</source>
        <extracomment>app/scenes/castle/castle_scene</extracomment>
        <translation>Separar las capas unas de otras</translation>
    </message>
    <message>
        <source>Blocks to come</source>
        <extracomment>app/scenes/castle/castle_scene</extracomment>
        <translation>Bloques que faltan</translation>
    </message>
    <message>
        <source>Show the blocks that are not placed yet as glass</source>
        <extracomment>app/scenes/castle/castle_scene</extracomment>
        <translation>Mostrar como cristal los bloques aún sin colocar</translation>
    </message>
    <message>
        <source>Triangle of pairs</source>
        <extracomment>app/scenes/castle/castle_scene</extracomment>
        <translation>Triángulo de pares</translation>
    </message>
    <message>
        <source>One tile for each block; point at either to find the other</source>
        <extracomment>app/scenes/castle/castle_scene</extracomment>
        <translation>Un cuadro por bloque; señala uno para encontrar el otro</translation>
    </message>
    <message>
        <source>Block (%1, %2): color %3 at %4</source>
        <extracomment>app/scenes/castle/castle_scene</extracomment>
        <translation>Bloque (%1, %2): color %3 en %4</translation>
    </message>
    <message>
        <source>Color %1 is a row behind and a column in front. Its own block (%1, %1) joins them into an L.</source>
        <extracomment>app/scenes/castle/castle_scene</extracomment>
        <translation>El color %1 es una fila por detrás y una columna por delante. Su propio bloque (%1, %1) las une en una L.</translation>
    </message>
    <message>
        <source>Each color&apos;s own block joins its column to its row.</source>
        <extracomment>app/scenes/castle/castle_scene</extracomment>
        <translation>El bloque propio de cada color une su columna con su fila.</translation>
    </message>
    <message>
        <source>Each color is a column in front and a row behind, joined by its own block. Turn the castle to see.</source>
        <extracomment>app/scenes/castle/castle_scene</extracomment>
        <translation>Cada color es una columna por delante y una fila por detrás, unidas por su propio bloque. Gira el castillo para verlo.</translation>
    </message>
    <message>
        <source>There is one block for each pair of colors. Each color must end up in one piece.</source>
        <extracomment>app/scenes/castle/castle_scene</extracomment>
        <translation>Hay un bloque por cada par de colores. Cada color debe quedar de una pieza.</translation>
    </message>
    <message>
        <source>Up to line %1: the blocks that start at z = %2.</source>
        <extracomment>app/scenes/castle/castle_scene</extracomment>
        <translation>Hasta la línea %1: los bloques que empiezan en z = %2.</translation>
    </message>
    <message>
        <source>Line %1 puts color %2 at %3 and color %4 at %5.</source>
        <extracomment>app/scenes/castle/castle_scene</extracomment>
        <translation>La línea %1 pone el color %2 en %3 y el color %4 en %5.</translation>
    </message>
    <message>
        <source>Layer %1 pairs color %1 with every color: a row behind, and the foot of each column.</source>
        <extracomment>app/scenes/castle/castle_scene</extracomment>
        <translation>La capa %1 empareja el color %1 con todos los colores: una fila por detrás y el pie de cada columna.</translation>
    </message>
    <message>
        <source>Layer %1 pairs color %1 with every color up to itself: a new row behind, and those columns one taller.</source>
        <extracomment>app/scenes/castle/castle_scene</extracomment>
        <translation>La capa %1 empareja el color %1 con todos hasta él mismo: una nueva fila por detrás, y esas columnas crecen un cubo.</translation>
    </message>
    <message>
        <source>Block (%1, %1) ends the row of color %1 and tops its column, which joins the two.</source>
        <extracomment>app/scenes/castle/castle_scene</extracomment>
        <translation>El bloque (%1, %1) termina la fila del color %1 y corona su columna, con lo que une las dos.</translation>
    </message>
    <message>
        <source>Block (%1, %2) starts the column of color %1, and adds to the row of color %2 behind.</source>
        <extracomment>app/scenes/castle/castle_scene</extracomment>
        <translation>El bloque (%1, %2) empieza la columna del color %1 y alarga por detrás la fila del color %2.</translation>
    </message>
    <message>
        <source>Block (%1, %2) makes the column of color %1 taller, and adds to the row of color %2 behind.</source>
        <extracomment>app/scenes/castle/castle_scene</extracomment>
        <translation>El bloque (%1, %2) eleva la columna del color %1 y alarga por detrás la fila del color %2.</translation>
    </message>
    <message>
        <source>%1 can be solved and checked, but not drawn</source>
        <extracomment>app/scenes/catalog</extracomment>
        <translation>%1 se puede resolver y comprobar, pero no dibujar</translation>
    </message>
    <message>
        <source>Case</source>
        <extracomment>app/scenes/catalog</extracomment>
        <translation>Caso</translation>
    </message>
    <message>
        <source>Which of the input&apos;s %1 cases is shown</source>
        <extracomment>app/scenes/catalog</extracomment>
        <translation>Cuál de los %1 casos de la entrada se muestra</translation>
    </message>
    <message>
        <source>Draw on it, and pick what to explore. The view follows each stroke.</source>
        <extracomment>app/scenes/catalog</extracomment>
        <translation>Dibuja en él y elige qué explorar. La vista sigue cada trazo.</translation>
    </message>
    <message>
        <source>Board</source>
        <extracomment>app/scenes/catalog</extracomment>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Answer</source>
        <extracomment>app/scenes/catalog</extracomment>
        <translation>Respuesta</translation>
    </message>
    <message>
        <source>part</source>
        <extracomment>app/scenes/checkers/patterns_story</extracomment>
        <translation>parte</translation>
    </message>
    <message>
        <source>%1 checkers are needed</source>
        <extracomment>app/scenes/checkers/patterns_story</extracomment>
        <translation>Hacen falta %1 fichas</translation>
    </message>
    <message>
        <source>The board has %1 patterns, and a checker costs at most one. While a pattern is left, forcing cannot finish.</source>
        <extracomment>app/scenes/checkers/patterns_story</extracomment>
        <translation>El tablero tiene %1 patrones, y una ficha elimina como máximo uno. Mientras quede un patrón, la cadena no puede terminar.</translation>
    </message>
    <message>
        <source>Click a cell to try other checkers.</source>
        <extracomment>app/scenes/checkers/patterns_story</extracomment>
        <translation>Haz clic en una casilla para probar otras fichas.</translation>
    </message>
    <message>
        <source>Only the first %1 are kept here. Click a cell to try others.</source>
        <extracomment>app/scenes/checkers/patterns_story</extracomment>
        <translation>Aquí solo se conservan las primeras %1. Haz clic en una casilla para probar otras.</translation>
    </message>
    <message>
        <source>Checker</source>
        <extracomment>app/scenes/checkers/patterns_story</extracomment>
        <translation>Ficha</translation>
    </message>
    <message>
        <source>Can fewer than %1 checkers ever leave exactly one tiling? Patterns of + and − say no.</source>
        <extracomment>app/scenes/checkers/patterns_story</extracomment>
        <translation>¿Pueden menos de %1 fichas dejar exactamente un teselado? Los patrones de + y − dicen que no.</translation>
    </message>
    <message>
        <source>So a pattern is left that is 0 under every checker. Around each free cell, such as %1, it still adds up to 0.</source>
        <extracomment>app/scenes/checkers/patterns_story</extracomment>
        <translation>Así queda un patrón que vale 0 bajo cada ficha. Alrededor de cada casilla libre, como %1, sigue sumando 0.</translation>
    </message>
    <message>
        <source>No forced domino can take the last sign, so forcing never finishes. With fewer than %1 checkers there is never exactly one tiling.</source>
        <extracomment>app/scenes/checkers/patterns_story</extracomment>
        <translation>Ningún dominó forzado puede llevarse el último signo, así que la cadena nunca termina. Con menos de %1 fichas nunca hay exactamente un teselado.</translation>
    </message>
    <message>
        <source>Cell %1 has one free neighbor left, %2, which must therefore hold 0. Their domino leaves a pattern behind.</source>
        <extracomment>app/scenes/checkers/patterns_story</extracomment>
        <translation>A la casilla %1 le queda una vecina libre, %2, que por tanto vale 0. Tras su dominó sigue habiendo un patrón.</translation>
    </message>
    <message>
        <source>add up to 0</source>
        <extracomment>app/scenes/checkers/patterns_story</extracomment>
        <translation>suman 0</translation>
    </message>
    <message>
        <source>forced</source>
        <extracomment>app/scenes/checkers/patterns_story</extracomment>
        <translation>forzado</translation>
    </message>
    <message>
        <source>Pattern 1: + and − take turns along the diagonal. Around any cell, such as %1, the neighbors add up to 0.</source>
        <extracomment>app/scenes/checkers/patterns_story</extracomment>
        <translation>Patrón 1: + y − se alternan por la diagonal. Alrededor de cualquier casilla, como %1, las vecinas suman 0.</translation>
    </message>
    <message>
        <source>Pattern %1 is the last. Each reaches further along the top row than those before, so none is made of the others.</source>
        <extracomment>app/scenes/checkers/patterns_story</extracomment>
        <translation>El patrón %1 es el último. Cada uno llega más lejos en la fila superior que los anteriores, así que ninguno se forma con los demás.</translation>
    </message>
    <message>
        <source>Pattern %1 runs down from column %1 and bounces off the edges. Around any cell, such as %2, the neighbors add up to 0.</source>
        <extracomment>app/scenes/checkers/patterns_story</extracomment>
        <translation>El patrón %1 baja desde la columna %1 y rebota en los bordes. Alrededor de cualquier casilla, como %2, las vecinas suman 0.</translation>
    </message>
    <message>
        <source>The checker at %1 lies on no pattern, and costs nothing: %2.</source>
        <extracomment>app/scenes/checkers/patterns_story</extracomment>
        <translation>La ficha de %1 no está sobre ningún patrón y no elimina nada: %2.</translation>
    </message>
    <message>
        <source>The checker at %1 lies on just this pattern, which is lost: %2.</source>
        <extracomment>app/scenes/checkers/patterns_story</extracomment>
        <translation>La ficha de %1 está solo sobre este patrón, que se pierde: %2.</translation>
    </message>
    <message>
        <source>The checker at %1 lies on two patterns, a + and a −. Keep only their sum, which is 0 there: %2.</source>
        <extracomment>app/scenes/checkers/patterns_story</extracomment>
        <translation>La ficha de %1 está sobre dos patrones, un + y un −. Conserva solo su suma, que allí es 0: %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 patterns are left</source>
        <comment>%1 pattern is left</comment>
        <extracomment>app/scenes/checkers/patterns_story</extracomment>
        <translation>
            <numerusform>queda %1 patrón</numerusform>
            <numerusform>quedan %1 patrones</numerusform>
        </translation>
    </message>
    <message>
        <source>holds %1, and around it is %2</source>
        <extracomment>app/scenes/checkers/patterns_story</extracomment>
        <translation>vale %1, y a su alrededor hay %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 checkers are left.</source>
        <comment>%1 checker is left.</comment>
        <extracomment>app/scenes/checkers/placing_story</extracomment>
        <translation>
            <numerusform>Queda %1 ficha.</numerusform>
            <numerusform>Quedan %1 fichas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Too many checkers</source>
        <extracomment>app/scenes/checkers/placing_story</extracomment>
        <translation>Demasiadas fichas</translation>
    </message>
    <message>
        <source>Only %1 are allowed. Click one to take it back.</source>
        <extracomment>app/scenes/checkers/placing_story</extracomment>
        <translation>Solo se permiten %1. Haz clic en una para retirarla.</translation>
    </message>
    <message>
        <source>Exactly one tiling!</source>
        <extracomment>app/scenes/checkers/placing_story</extracomment>
        <translation>¡Exactamente un teselado!</translation>
    </message>
    <message>
        <source>No tiling</source>
        <extracomment>app/scenes/checkers/placing_story</extracomment>
        <translation>Sin teselado</translation>
    </message>
    <message>
        <source>Many tilings</source>
        <extracomment>app/scenes/checkers/placing_story</extracomment>
        <translation>Varios teselados</translation>
    </message>
    <message>
        <source>No checker is left. Click one to take it back.</source>
        <extracomment>app/scenes/checkers/placing_story</extracomment>
        <translation>No quedan fichas. Haz clic en una para retirarla.</translation>
    </message>
    <message>
        <source>A checker is wasted, so more will not help: see &quot;Why n are needed&quot;.</source>
        <extracomment>app/scenes/checkers/placing_story</extracomment>
        <translation>Hay una ficha desperdiciada, así que poner más no ayudará: mira «¿Por qué hacen falta n fichas?».</translation>
    </message>
    <message>
        <source>Take all checkers back</source>
        <extracomment>app/scenes/checkers/placing_story</extracomment>
        <translation>Retirar todas las fichas</translation>
    </message>
    <message>
        <source>Click a cell to place a checker. A cell with only one free neighbor starts the forcing.</source>
        <extracomment>app/scenes/checkers/placing_story</extracomment>
        <translation>Haz clic en una casilla para poner una ficha. Una casilla con una sola vecina libre inicia la cadena.</translation>
    </message>
    <message>
        <source>checkers are placed on a square of 2 × 2 or more; open crazy:8</source>
        <extracomment>app/scenes/checkers/placing_story</extracomment>
        <translation>las fichas se ponen en un cuadrado de 2 × 2 o más; abre crazy:8</translation>
    </message>
    <message>
        <source>not painted</source>
        <extracomment>app/scenes/coloring/balance_scene</extracomment>
        <translation>sin pintar</translation>
    </message>
    <message>
        <source>row %1</source>
        <extracomment>app/scenes/coloring/balance_scene</extracomment>
        <translation>la fila %1</translation>
    </message>
    <message>
        <source>column %1</source>
        <extracomment>app/scenes/coloring/balance_scene</extracomment>
        <translation>la columna %1</translation>
    </message>
    <message>
        <source>Random board</source>
        <extracomment>app/scenes/coloring/coloring_construction</extracomment>
        <translation>Tablero al azar</translation>
    </message>
    <message>
        <source>A seeded board of any size that can be painted</source>
        <extracomment>app/scenes/coloring/coloring_construction</extracomment>
        <translation>Un tablero de cualquier tamaño, generado con una semilla, que se puede pintar</translation>
    </message>
    <message>
        <source>Rows</source>
        <extracomment>app/scenes/coloring/coloring_construction</extracomment>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Makes a random board with this many rows</source>
        <extracomment>app/scenes/coloring/coloring_construction</extracomment>
        <translation>Crea un tablero al azar con estas filas</translation>
    </message>
    <message>
        <source>Columns</source>
        <extracomment>app/scenes/coloring/coloring_construction</extracomment>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Makes a random board with this many columns</source>
        <extracomment>app/scenes/coloring/coloring_construction</extracomment>
        <translation>Crea un tablero al azar con estas columnas</translation>
    </message>
    <message>
        <source>Seed</source>
        <extracomment>app/scenes/coloring/coloring_construction</extracomment>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>The same seed gives the same board</source>
        <extracomment>app/scenes/coloring/coloring_construction</extracomment>
        <translation>La misma semilla da el mismo tablero</translation>
    </message>
    <message>
        <source>The contest&apos;s cases</source>
        <extracomment>app/scenes/coloring/coloring_construction</extracomment>
        <translation>Los casos del concurso</translation>
    </message>
    <message>
        <source>The sample input, a case at a time</source>
        <extracomment>app/scenes/coloring/coloring_construction</extracomment>
        <translation>La entrada de ejemplo, caso por caso</translation>
    </message>
    <message>
        <source>Watch the solution, or paint by hand</source>
        <extracomment>app/scenes/coloring/coloring_construction</extracomment>
        <translation>Mira la solución o pinta a mano</translation>
    </message>
    <message>
        <source>The solution</source>
        <extracomment>app/scenes/coloring/coloring_construction</extracomment>
        <translation>La solución</translation>
    </message>
    <message>
        <source>Paint it yourself</source>
        <extracomment>app/scenes/coloring/coloring_construction</extracomment>
        <translation>Píntalo tú</translation>
    </message>
    <message>
        <source>Two-colored dominoes</source>
        <extracomment>app/scenes/coloring/coloring_construction</extracomment>
        <translation>Dominós bicolores</translation>
    </message>
    <message>
        <source>Paint each domino half white and half black, so that every row and column is in balance.</source>
        <extracomment>app/scenes/coloring/coloring_construction</extracomment>
        <translation>Pinta cada dominó mitad blanco y mitad negro, de modo que cada fila y cada columna quede en equilibrio.</translation>
    </message>
    <message>
        <source>In balance</source>
        <extracomment>app/scenes/coloring/painting_scene</extracomment>
        <translation>En equilibrio</translation>
    </message>
    <message>
        <source>Every row and column has as many white cells as black.</source>
        <extracomment>app/scenes/coloring/painting_scene</extracomment>
        <translation>Cada fila y cada columna tiene tantas casillas blancas como negras.</translation>
    </message>
    <message>
        <source>Click a half to paint it white, again for black.</source>
        <extracomment>app/scenes/coloring/painting_scene</extracomment>
        <translation>Haz clic en una mitad para pintarla de blanco, y otra vez para el negro.</translation>
    </message>
    <message>
        <source>Out of balance</source>
        <extracomment>app/scenes/coloring/painting_scene</extracomment>
        <translation>Sin equilibrio</translation>
    </message>
    <message>
        <source>The answer is −1.</source>
        <extracomment>app/scenes/coloring/painting_scene</extracomment>
        <translation>La respuesta es −1.</translation>
    </message>
    <message>
        <source>group</source>
        <extracomment>app/scenes/coloring/solution_scene</extracomment>
        <translation>grupo</translation>
    </message>
    <message>
        <source>No painting: −1</source>
        <extracomment>app/scenes/coloring/solution_scene</extracomment>
        <translation>No se puede pintar: −1</translation>
    </message>
    <message>
        <source>Can be balanced</source>
        <extracomment>app/scenes/coloring/solution_scene</extracomment>
        <translation>Se puede equilibrar</translation>
    </message>
    <message>
        <source>%1 in %2. Every row and column ends at 0.</source>
        <extracomment>app/scenes/coloring/solution_scene</extracomment>
        <translation>%1 en %2. Cada fila y cada columna acaba en 0.</translation>
    </message>
    <message numerus="yes">
        <source>%1 groups</source>
        <comment>%1 group</comment>
        <extracomment>app/scenes/coloring/solution_scene</extracomment>
        <translation>
            <numerusform>%1 grupo</numerusform>
            <numerusform>%1 grupos</numerusform>
        </translation>
    </message>
    <message>
        <source>Half of the covered cells in %1 must be white. Count them.</source>
        <extracomment>app/scenes/coloring/solution_scene</extracomment>
        <translation>La mitad de las casillas cubiertas de %1 deben ser blancas. Cuéntalas.</translation>
    </message>
    <message>
        <source>Cell %1 is covered: that makes %2 in %3.</source>
        <extracomment>app/scenes/coloring/solution_scene</extracomment>
        <translation>La casilla %1 está cubierta: ya van %2 en %3.</translation>
    </message>
    <message>
        <source>There is no domino to paint, so every line is in balance.</source>
        <extracomment>app/scenes/coloring/solution_scene</extracomment>
        <translation>No hay ningún dominó que pintar, así que todas las líneas están en equilibrio.</translation>
    </message>
    <message>
        <source>Each domino gets a white and a black half. The margins count white minus black.</source>
        <extracomment>app/scenes/coloring/solution_scene</extracomment>
        <translation>Cada dominó recibe una mitad blanca y una negra. Los márgenes cuentan blancas menos negras.</translation>
    </message>
    <message>
        <source>The last domino cancels the one before it: every row and column is in balance.</source>
        <extracomment>app/scenes/coloring/solution_scene</extracomment>
        <translation>El último dominó compensa al anterior: todas las filas y columnas están en equilibrio.</translation>
    </message>
    <message>
        <source>The upright domino at %1 gets white on top, so %2 is one white ahead.</source>
        <extracomment>app/scenes/coloring/solution_scene</extracomment>
        <translation>El dominó vertical de %1 lleva el blanco arriba, así que a %2 le sobra una blanca.</translation>
    </message>
    <message>
        <source>The flat domino at %1 gets white on the left, so %2 is one white ahead.</source>
        <extracomment>app/scenes/coloring/solution_scene</extracomment>
        <translation>El dominó horizontal de %1 lleva el blanco a la izquierda, así que a %2 le sobra una blanca.</translation>
    </message>
    <message>
        <source>The next one, at %1, gets black on top: the two cancel in %2 and the row below.</source>
        <extracomment>app/scenes/coloring/solution_scene</extracomment>
        <translation>El siguiente, en %1, lleva el negro arriba: los dos se compensan en %2 y en la de debajo.</translation>
    </message>
    <message>
        <source>The next one, at %1, gets black on the left: the two cancel in %2 and the next.</source>
        <extracomment>app/scenes/coloring/solution_scene</extracomment>
        <translation>El siguiente, en %1, lleva el negro a la izquierda: los dos se compensan en %2 y en la siguiente.</translation>
    </message>
    <message>
        <source>flat</source>
        <extracomment>app/scenes/coloring/solution_scene</extracomment>
        <translation>horizontal</translation>
    </message>
    <message>
        <source>from above</source>
        <extracomment>app/scenes/coloring/solution_scene</extracomment>
        <translation>desde arriba</translation>
    </message>
    <message>
        <source>from the left</source>
        <extracomment>app/scenes/coloring/solution_scene</extracomment>
        <translation>desde la izquierda</translation>
    </message>
    <message>
        <source>going down</source>
        <extracomment>app/scenes/coloring/solution_scene</extracomment>
        <translation>hacia abajo</translation>
    </message>
    <message>
        <source>going right</source>
        <extracomment>app/scenes/coloring/solution_scene</extracomment>
        <translation>hacia la derecha</translation>
    </message>
    <message>
        <source>%1 flat</source>
        <extracomment>app/scenes/coloring/solution_scene</extracomment>
        <translation>%1 en horizontal</translation>
    </message>
    <message>
        <source>%1 upright</source>
        <extracomment>app/scenes/coloring/solution_scene</extracomment>
        <translation>%1 en vertical</translation>
    </message>
    <message>
        <source>%1 from above</source>
        <extracomment>app/scenes/coloring/solution_scene</extracomment>
        <translation>%1 desde arriba</translation>
    </message>
    <message>
        <source>%1 from the left</source>
        <extracomment>app/scenes/coloring/solution_scene</extracomment>
        <translation>%1 desde la izquierda</translation>
    </message>
    <message>
        <source>Row %1 has %2 covered cells, an even number.</source>
        <extracomment>app/scenes/coloring/solution_scene</extracomment>
        <translation>La fila %1 tiene %2 casillas cubiertas, un número par.</translation>
    </message>
    <message>
        <source>Column %1 has %2 covered cells, an even number.</source>
        <extracomment>app/scenes/coloring/solution_scene</extracomment>
        <translation>La columna %1 tiene %2 casillas cubiertas, un número par.</translation>
    </message>
    <message>
        <source>All their dominoes go down, so each finds a partner.</source>
        <extracomment>app/scenes/coloring/solution_scene</extracomment>
        <translation>Todos sus dominós van hacia abajo, así que cada uno encuentra pareja.</translation>
    </message>
    <message>
        <source>All their dominoes go right, so each finds a partner.</source>
        <extracomment>app/scenes/coloring/solution_scene</extracomment>
        <translation>Todos sus dominós van hacia la derecha, así que cada uno encuentra pareja.</translation>
    </message>
    <message>
        <source>Less %1, the %2 going down are even too, and pair up.</source>
        <extracomment>app/scenes/coloring/solution_scene</extracomment>
        <translation>Quitando %1, quedan %2 que van hacia abajo: también un número par, así que se emparejan.</translation>
    </message>
    <message>
        <source>Less %1, the %2 going right are even too, and pair up.</source>
        <extracomment>app/scenes/coloring/solution_scene</extracomment>
        <translation>Quitando %1, quedan %2 que van hacia la derecha: también un número par, así que se emparejan.</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <extracomment>app/scenes/coloring/solution_scene</extracomment>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>The number of covered cells in %1 is %2, which is odd, so they cannot be half white and half black.</source>
        <extracomment>app/scenes/coloring/solution_scene</extracomment>
        <translation>El número de casillas cubiertas de %1 es %2, que es impar, así que no pueden ser mitad blancas y mitad negras.</translation>
    </message>
    <message>
        <source>Show the construction</source>
        <extracomment>app/scenes/crazy/crazy_construction</extracomment>
        <translation>Ver la construcción</translation>
    </message>
    <message>
        <source>One answer for every n</source>
        <extracomment>app/scenes/crazy/crazy_construction</extracomment>
        <translation>Una respuesta para cada n</translation>
    </message>
    <message>
        <source>Find your own</source>
        <extracomment>app/scenes/crazy/crazy_construction</extracomment>
        <translation>Busca tu solución</translation>
    </message>
    <message>
        <source>An empty board, and n checkers to place</source>
        <extracomment>app/scenes/crazy/crazy_construction</extracomment>
        <translation>Un tablero vacío y n fichas para colocar</translation>
    </message>
    <message>
        <source>%1, %2 allowed</source>
        <extracomment>app/scenes/crazy/crazy_construction</extracomment>
        <translation>%1; se permiten %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 checkers</source>
        <comment>%1 checker</comment>
        <extracomment>app/scenes/crazy/crazy_construction</extracomment>
        <translation>
            <numerusform>%1 ficha</numerusform>
            <numerusform>%1 fichas</numerusform>
        </translation>
    </message>
    <message>
        <source>Size n</source>
        <extracomment>app/scenes/crazy/crazy_construction</extracomment>
        <translation>Tamaño n</translation>
    </message>
    <message>
        <source>The side of the board</source>
        <extracomment>app/scenes/crazy/crazy_construction</extracomment>
        <translation>El lado del tablero</translation>
    </message>
    <message>
        <source>Crazy domino</source>
        <extracomment>app/scenes/crazy/crazy_construction</extracomment>
        <translation>Dominó loco</translation>
    </message>
    <message>
        <source>Place at most n checkers so that the other cells have exactly one tiling. Click a cell to try.</source>
        <extracomment>app/scenes/crazy/crazy_construction</extracomment>
        <translation>Pon como máximo n fichas para que las demás casillas tengan exactamente un teselado. Haz clic en una casilla para probar.</translation>
    </message>
    <message>
        <source>Try it yourself</source>
        <extracomment>app/scenes/explore/stories</extracomment>
        <translation>Inténtalo tú</translation>
    </message>
    <message>
        <source>Have a go at this question</source>
        <extracomment>app/scenes/explore/stories</extracomment>
        <translation>Intenta resolver esta pregunta</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <extracomment>app/scenes/explore/stories</extracomment>
        <translation>Ver la respuesta</translation>
    </message>
    <message>
        <source>Ask</source>
        <extracomment>app/scenes/explore/stories</extracomment>
        <translation>Preguntar</translation>
    </message>
    <message>
        <source>Try</source>
        <extracomment>app/scenes/explore/stories</extracomment>
        <translation>Intentar</translation>
    </message>
    <message>
        <source>Watch</source>
        <extracomment>app/scenes/explore/stories</extracomment>
        <translation>Ver</translation>
    </message>
    <message>
        <source>What to ask, try or watch on this board</source>
        <extracomment>app/scenes/explore/stories</extracomment>
        <translation>Qué preguntar, intentar o ver en este tablero</translation>
    </message>
    <message>
        <source>the story &quot;%1&quot; (%2) is told only of dominoes on squares and lozenges on triangles</source>
        <extracomment>app/scenes/explore/stories</extracomment>
        <translation>la vista «%1» (%2) solo existe para dominós en cuadrados y rombos en triángulos</translation>
    </message>
    <message>
        <source>the story &quot;%1&quot; (%2) is told only of boards of squares</source>
        <extracomment>app/scenes/explore/stories</extracomment>
        <translation>la vista «%1» (%2) solo existe para tableros de cuadrados</translation>
    </message>
    <message>
        <source>Nothing to show</source>
        <extracomment>app/scenes/explore/stories</extracomment>
        <translation>Nada que mostrar</translation>
    </message>
    <message>
        <source>Must there be a fault line?</source>
        <extracomment>app/scenes/explore/story_list</extracomment>
        <translation>¿Hay siempre una línea de fractura?</translation>
    </message>
    <message>
        <source>How likely is each domino?</source>
        <extracomment>app/scenes/explore/story_list</extracomment>
        <translation>¿Qué probabilidad tiene cada dominó?</translation>
    </message>
    <message>
        <source>How likely is each lozenge?</source>
        <extracomment>app/scenes/explore/story_list</extracomment>
        <translation>¿Qué probabilidad tiene cada rombo?</translation>
    </message>
    <message>
        <source>Why are n checkers needed?</source>
        <extracomment>app/scenes/explore/story_list</extracomment>
        <translation>¿Por qué hacen falta n fichas?</translation>
    </message>
    <message>
        <source>Find the recurrence</source>
        <extracomment>app/scenes/explore/story_list</extracomment>
        <translation>Halla la recurrencia</translation>
    </message>
    <message>
        <source>Pack it yourself</source>
        <extracomment>app/scenes/explore/story_list</extracomment>
        <translation>Llénalo tú</translation>
    </message>
    <message>
        <source>Block it yourself</source>
        <extracomment>app/scenes/explore/story_list</extracomment>
        <translation>Bloquéalo tú</translation>
    </message>
    <message>
        <source>Jam it yourself</source>
        <extracomment>app/scenes/explore/story_list</extracomment>
        <translation>Atáscalo tú</translation>
    </message>
    <message>
        <source>Mix them yourself</source>
        <extracomment>app/scenes/explore/story_list</extracomment>
        <translation>Mézclalas tú</translation>
    </message>
    <message>
        <source>Place the checkers</source>
        <extracomment>app/scenes/explore/story_list</extracomment>
        <translation>Pon las fichas</translation>
    </message>
    <message>
        <source>Your own coloring</source>
        <extracomment>app/scenes/explore/story_list</extracomment>
        <translation>Tu propia coloración</translation>
    </message>
    <message>
        <source>Force it yourself</source>
        <extracomment>app/scenes/explore/story_list</extracomment>
        <translation>Fuérzalo tú</translation>
    </message>
    <message>
        <source>Flip by hand</source>
        <extracomment>app/scenes/explore/story_list</extracomment>
        <translation>Gira a mano</translation>
    </message>
    <message>
        <source>How a computer tiles</source>
        <extracomment>app/scenes/explore/story_list</extracomment>
        <translation>Cómo tesela una computadora</translation>
    </message>
    <message>
        <source>A random tiling</source>
        <extracomment>app/scenes/explore/story_list</extracomment>
        <translation>Un teselado al azar</translation>
    </message>
    <message>
        <source>Two tilings overlaid</source>
        <extracomment>app/scenes/explore/story_list</extracomment>
        <translation>Dos teselados superpuestos</translation>
    </message>
    <message>
        <source>Heights in 3D</source>
        <extracomment>app/scenes/explore/story_list</extracomment>
        <translation>Alturas en 3D</translation>
    </message>
    <message>
        <source>Cubes in a corner</source>
        <extracomment>app/scenes/explore/story_list</extracomment>
        <translation>Cubos en un rincón</translation>
    </message>
    <message>
        <source>Shuffling, animated</source>
        <extracomment>app/scenes/explore/story_list</extracomment>
        <translation>Barajado, animado</translation>
    </message>
    <message>
        <source>Gomory&apos;s cycle</source>
        <extracomment>app/scenes/explore/story_list</extracomment>
        <translation>El ciclo de Gomory</translation>
    </message>
    <message>
        <source>Golomb&apos;s induction</source>
        <extracomment>app/scenes/explore/story_list</extracomment>
        <translation>La inducción de Golomb</translation>
    </message>
    <message>
        <source>%1 left to cover.</source>
        <extracomment>app/scenes/explore/try_story</extracomment>
        <translation>Falta cubrir %1.</translation>
    </message>
    <message>
        <source>Every cell is covered.</source>
        <extracomment>app/scenes/explore/try_story</extracomment>
        <translation>Todas las casillas están cubiertas.</translation>
    </message>
    <message>
        <source>Pieces left over</source>
        <extracomment>app/scenes/explore/try_story</extracomment>
        <translation>Sobran piezas</translation>
    </message>
    <message>
        <source>Tiled!</source>
        <extracomment>app/scenes/explore/try_story</extracomment>
        <translation>¡Teselado!</translation>
    </message>
    <message>
        <source>Show a forced move, or else a safe one</source>
        <extracomment>app/scenes/explore/try_story</extracomment>
        <translation>Mostrar una jugada forzada o, si no, una segura</translation>
    </message>
    <message>
        <source>Where did I go wrong?</source>
        <extracomment>app/scenes/explore/try_story</extracomment>
        <translation>¿Dónde me equivoqué?</translation>
    </message>
    <message>
        <source>Go back to the first move that made a tiling impossible</source>
        <extracomment>app/scenes/explore/try_story</extracomment>
        <translation>Volver a la primera jugada que hizo imposible el teselado</translation>
    </message>
    <message>
        <source>Lift all that you laid</source>
        <extracomment>app/scenes/explore/try_story</extracomment>
        <translation>Quitar todo lo que has colocado</translation>
    </message>
    <message>
        <source>Nowhere: the rest can still be tiled.</source>
        <extracomment>app/scenes/explore/try_story</extracomment>
        <translation>En ningún sitio: el resto todavía se puede teselar.</translation>
    </message>
    <message>
        <source>No move is safe: the rest cannot be tiled. Ask where it went wrong.</source>
        <extracomment>app/scenes/explore/try_story</extracomment>
        <translation>Ninguna jugada es segura: el resto no se puede teselar. Pregunta dónde te equivocaste.</translation>
    </message>
    <message>
        <source>Only this %1 can cover cell %2.</source>
        <extracomment>app/scenes/explore/try_story</extracomment>
        <translation>Solo esta pieza (%1) puede cubrir la casilla %2.</translation>
    </message>
    <message>
        <source>Nothing is forced, but this %1 on cell %2 is safe.</source>
        <extracomment>app/scenes/explore/try_story</extracomment>
        <translation>No hay nada forzado, pero esta pieza (%1) en la casilla %2 es segura.</translation>
    </message>
    <message>
        <source>Nowhere: this board never had a tiling.</source>
        <extracomment>app/scenes/explore/try_story</extracomment>
        <translation>En ningún sitio: este tablero nunca tuvo teselado.</translation>
    </message>
    <message>
        <source>Your move number %1, outlined, was the mistake.</source>
        <extracomment>app/scenes/explore/try_story</extracomment>
        <translation>El error fue tu jugada número %1, la resaltada.</translation>
    </message>
    <message>
        <source>It can be done with %2. You have chosen %1.</source>
        <extracomment>app/scenes/forcing_sets/force_it_story</extracomment>
        <translation>Se puede hacer con %2. Has elegido %1.</translation>
    </message>
    <message>
        <source>Force the rest</source>
        <extracomment>app/scenes/forcing_sets/force_it_story</extracomment>
        <translation>Fuerza el resto</translation>
    </message>
    <message>
        <source>Forced, but with too many</source>
        <extracomment>app/scenes/forcing_sets/force_it_story</extracomment>
        <translation>Forzado, pero con demasiados</translation>
    </message>
    <message>
        <source>Forced!</source>
        <extracomment>app/scenes/forcing_sets/force_it_story</extracomment>
        <translation>¡Forzado!</translation>
    </message>
    <message>
        <source>Nobody can do it with fewer than %1.</source>
        <extracomment>app/scenes/forcing_sets/force_it_story</extracomment>
        <translation>Nadie puede lograrlo con menos de %1.</translation>
    </message>
    <message>
        <source>No tiling is left</source>
        <extracomment>app/scenes/forcing_sets/force_it_story</extracomment>
        <translation>No queda ningún teselado</translation>
    </message>
    <message>
        <source>Lift a domino.</source>
        <extracomment>app/scenes/forcing_sets/force_it_story</extracomment>
        <translation>Quita un dominó.</translation>
    </message>
    <message>
        <source>Lift a lozenge.</source>
        <extracomment>app/scenes/forcing_sets/force_it_story</extracomment>
        <translation>Quita un rombo.</translation>
    </message>
    <message>
        <source>Choose</source>
        <extracomment>app/scenes/forcing_sets/force_it_story</extracomment>
        <translation>Elegir</translation>
    </message>
    <message>
        <source>Take your dominoes back</source>
        <extracomment>app/scenes/forcing_sets/force_it_story</extracomment>
        <translation>Retirar tus dominós</translation>
    </message>
    <message>
        <source>Take your lozenges back</source>
        <extracomment>app/scenes/forcing_sets/force_it_story</extracomment>
        <translation>Retirar tus rombos</translation>
    </message>
    <message>
        <source>Click as few dominoes as you can, so that they force all the others.</source>
        <extracomment>app/scenes/forcing_sets/force_it_story</extracomment>
        <translation>Haz clic en los menos dominós posibles, de modo que fuercen todos los demás.</translation>
    </message>
    <message>
        <source>Click as few lozenges as you can, so that they force all the others.</source>
        <extracomment>app/scenes/forcing_sets/force_it_story</extracomment>
        <translation>Haz clic en los menos rombos posibles, de modo que fuercen todos los demás.</translation>
    </message>
    <message>
        <source>Drag across two cells to lay a domino. Lay as few as you can that force all the others.</source>
        <extracomment>app/scenes/forcing_sets/force_it_story</extracomment>
        <translation>Arrastra sobre dos casillas para colocar un dominó. Coloca los menos posibles que fuercen todos los demás.</translation>
    </message>
    <message>
        <source>Drag across two cells to lay a lozenge. Lay as few as you can that force all the others.</source>
        <extracomment>app/scenes/forcing_sets/force_it_story</extracomment>
        <translation>Arrastra sobre dos casillas para colocar un rombo. Coloca los menos posibles que fuercen todos los demás.</translation>
    </message>
    <message>
        <source>Force</source>
        <extracomment>app/scenes/forcing_sets/forcing_question</extracomment>
        <translation>Forzar</translation>
    </message>
    <message>
        <source>One given tiling, or whichever takes the fewest dominoes</source>
        <extracomment>app/scenes/forcing_sets/forcing_question</extracomment>
        <translation>Un teselado dado, o el que necesite menos dominós</translation>
    </message>
    <message>
        <source>One given tiling, or whichever takes the fewest lozenges</source>
        <extracomment>app/scenes/forcing_sets/forcing_question</extracomment>
        <translation>Un teselado dado, o el que necesite menos rombos</translation>
    </message>
    <message>
        <source>This tiling</source>
        <extracomment>app/scenes/forcing_sets/forcing_question</extracomment>
        <translation>Este teselado</translation>
    </message>
    <message>
        <source>Any tiling</source>
        <extracomment>app/scenes/forcing_sets/forcing_question</extracomment>
        <translation>Cualquier teselado</translation>
    </message>
    <message>
        <source>Tiling</source>
        <extracomment>app/scenes/forcing_sets/forcing_question</extracomment>
        <translation>Teselado</translation>
    </message>
    <message>
        <source>wave</source>
        <extracomment>app/scenes/forcing_sets/forcing_set_story</extracomment>
        <translation>oleada</translation>
    </message>
    <message numerus="yes">
        <source>%1 dominoes are enough</source>
        <comment>%1 domino is enough</comment>
        <extracomment>app/scenes/forcing_sets/forcing_set_story</extracomment>
        <translation>
            <numerusform>Basta %1 dominó</numerusform>
            <numerusform>Bastan %1 dominós</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 lozenges are enough</source>
        <comment>%1 lozenge is enough</comment>
        <extracomment>app/scenes/forcing_sets/forcing_set_story</extracomment>
        <translation>
            <numerusform>Basta %1 rombo</numerusform>
            <numerusform>Bastan %1 rombos</numerusform>
        </translation>
    </message>
    <message>
        <source>The rest of this tiling follows, and fewer will not do.</source>
        <extracomment>app/scenes/forcing_sets/forcing_set_story</extracomment>
        <translation>El resto de este teselado se deduce, y con menos no basta.</translation>
    </message>
    <message>
        <source>The rest follows. No tiling of this board can be forced with fewer.</source>
        <extracomment>app/scenes/forcing_sets/forcing_set_story</extracomment>
        <translation>El resto se deduce. Ningún teselado de este tablero se puede forzar con menos.</translation>
    </message>
    <message>
        <source>None is needed</source>
        <extracomment>app/scenes/forcing_sets/forcing_set_story</extracomment>
        <translation>No hace falta ninguno</translation>
    </message>
    <message>
        <source>The board has only one tiling.</source>
        <extracomment>app/scenes/forcing_sets/forcing_set_story</extracomment>
        <translation>El tablero tiene un solo teselado.</translation>
    </message>
    <message>
        <source>How few of these dominoes must be laid, so that all the others are forced?</source>
        <extracomment>app/scenes/forcing_sets/forcing_set_story</extracomment>
        <translation>¿Cuántos de estos dominós hay que colocar, como mínimo, para forzar todos los demás?</translation>
    </message>
    <message>
        <source>How few of these lozenges must be laid, so that all the others are forced?</source>
        <extracomment>app/scenes/forcing_sets/forcing_set_story</extracomment>
        <translation>¿Cuántos de estos rombos hay que colocar, como mínimo, para forzar todos los demás?</translation>
    </message>
    <message>
        <source>How few dominoes must be laid, so that exactly one tiling is left?</source>
        <extracomment>app/scenes/forcing_sets/forcing_set_story</extracomment>
        <translation>¿Cuántos dominós hay que colocar, como mínimo, para que quede exactamente un teselado?</translation>
    </message>
    <message>
        <source>How few lozenges must be laid, so that exactly one tiling is left?</source>
        <extracomment>app/scenes/forcing_sets/forcing_set_story</extracomment>
        <translation>¿Cuántos rombos hay que colocar, como mínimo, para que quede exactamente un teselado?</translation>
    </message>
    <message numerus="yes">
        <source>The triangles on each of these %1 separate cycles could change partners, so at least %1 lozenges must be laid.</source>
        <comment>The triangles on this cycle could change partners, so at least %1 lozenge must be laid.</comment>
        <extracomment>app/scenes/forcing_sets/forcing_set_story</extracomment>
        <translation>
            <numerusform>Los triángulos de este ciclo podrían cambiar de pareja, así que hay que colocar al menos %1 rombo.</numerusform>
            <numerusform>Los triángulos de cada uno de estos %1 ciclos separados podrían cambiar de pareja, así que hay que colocar al menos %1 rombos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The dominoes on each of these %1 separate cycles could slide along it, so at least %1 must be laid.</source>
        <comment>The dominoes on this cycle could slide along it, so at least %1 must be laid.</comment>
        <extracomment>app/scenes/forcing_sets/forcing_set_story</extracomment>
        <translation>
            <numerusform>Los dominós de este ciclo podrían deslizarse por él, así que hay que colocar al menos %1.</numerusform>
            <numerusform>Los dominós de cada uno de estos %1 ciclos separados podrían deslizarse por él, así que hay que colocar al menos %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose the domino ★ on each cycle. Then nothing can slide any more.</source>
        <extracomment>app/scenes/forcing_sets/forcing_set_story</extracomment>
        <translation>Elige el dominó ★ de cada ciclo. Entonces ya nada puede deslizarse.</translation>
    </message>
    <message>
        <source>Choose the lozenge ★ on each cycle. Then nothing can move any more.</source>
        <extracomment>app/scenes/forcing_sets/forcing_set_story</extracomment>
        <translation>Elige el rombo ★ de cada ciclo. Entonces ya nada puede moverse.</translation>
    </message>
    <message>
        <source>Lay only this domino. It forces all the others.</source>
        <extracomment>app/scenes/forcing_sets/forcing_set_story</extracomment>
        <translation>Coloca solo este dominó. Fuerza todos los demás.</translation>
    </message>
    <message>
        <source>Lay only this lozenge. It forces all the others.</source>
        <extracomment>app/scenes/forcing_sets/forcing_set_story</extracomment>
        <translation>Coloca solo este rombo. Fuerza todos los demás.</translation>
    </message>
    <message>
        <source>Lay only these %1 dominoes. They force all the others.</source>
        <extracomment>app/scenes/forcing_sets/forcing_set_story</extracomment>
        <translation>Coloca solo estos %1 dominós. Fuerzan todos los demás.</translation>
    </message>
    <message>
        <source>Lay only these %1 lozenges. They force all the others.</source>
        <extracomment>app/scenes/forcing_sets/forcing_set_story</extracomment>
        <translation>Coloca solo estos %1 rombos. Fuerzan todos los demás.</translation>
    </message>
    <message>
        <source>The %1 dominoes ★ force all the others, and fewer cannot.</source>
        <extracomment>app/scenes/forcing_sets/forcing_set_story</extracomment>
        <translation>Los %1 dominós ★ fuerzan todos los demás, y con menos no se puede.</translation>
    </message>
    <message>
        <source>The %1 lozenges ★ force all the others, and fewer cannot.</source>
        <extracomment>app/scenes/forcing_sets/forcing_set_story</extracomment>
        <translation>Los %1 rombos ★ fuerzan todos los demás, y con menos no se puede.</translation>
    </message>
    <message>
        <source>Every domino was forced, with none laid first.</source>
        <extracomment>app/scenes/forcing_sets/forcing_set_story</extracomment>
        <translation>Todos los dominós estaban forzados, sin colocar antes ninguno.</translation>
    </message>
    <message>
        <source>Every lozenge was forced, with none laid first.</source>
        <extracomment>app/scenes/forcing_sets/forcing_set_story</extracomment>
        <translation>Todos los rombos estaban forzados, sin colocar antes ninguno.</translation>
    </message>
    <message>
        <source>The one domino ★ forces all the others.</source>
        <extracomment>app/scenes/forcing_sets/forcing_set_story</extracomment>
        <translation>El único dominó ★ fuerza todos los demás.</translation>
    </message>
    <message>
        <source>The one lozenge ★ forces all the others.</source>
        <extracomment>app/scenes/forcing_sets/forcing_set_story</extracomment>
        <translation>El único rombo ★ fuerza todos los demás.</translation>
    </message>
    <message>
        <source>Cell %1 has one free neighbor left, so it must pair with %2.</source>
        <extracomment>app/scenes/forcing_sets/forcing_set_story</extracomment>
        <translation>A la casilla %1 le queda una vecina libre, así que debe emparejarse con %2.</translation>
    </message>
    <message>
        <source>★ chosen</source>
        <extracomment>app/scenes/forcing_sets/forcing_set_story</extracomment>
        <translation>★ elegido</translation>
    </message>
    <message>
        <source>on a cycle</source>
        <extracomment>app/scenes/forcing_sets/forcing_set_story</extracomment>
        <translation>en un ciclo</translation>
    </message>
    <message>
        <source>Arctic circle</source>
        <extracomment>app/scenes/many_tilings/arctic_circle</extracomment>
        <translation>Círculo ártico</translation>
    </message>
    <message>
        <source>Outside it, a large diamond&apos;s tiling is almost surely frozen</source>
        <extracomment>app/scenes/many_tilings/arctic_circle</extracomment>
        <translation>Fuera de él, el teselado de un diamante grande está congelado casi con seguridad</translation>
    </message>
    <message>
        <source>Arctic ellipse</source>
        <extracomment>app/scenes/many_tilings/arctic_circle</extracomment>
        <translation>Elipse ártica</translation>
    </message>
    <message>
        <source>Outside it, a large hexagon&apos;s tiling is almost surely frozen</source>
        <extracomment>app/scenes/many_tilings/arctic_circle</extracomment>
        <translation>Fuera de ella, el teselado de un hexágono grande está congelado casi con seguridad</translation>
    </message>
    <message>
        <source>Add a cube</source>
        <extracomment>app/scenes/many_tilings/cubes_story</extracomment>
        <translation>Añadir un cubo</translation>
    </message>
    <message>
        <source>Make one of the flips that add a cube</source>
        <extracomment>app/scenes/many_tilings/cubes_story</extracomment>
        <translation>Hacer uno de los giros que añaden un cubo</translation>
    </message>
    <message>
        <source>Take a cube</source>
        <extracomment>app/scenes/many_tilings/cubes_story</extracomment>
        <translation>Quitar un cubo</translation>
    </message>
    <message>
        <source>Make one of the flips that take a cube</source>
        <extracomment>app/scenes/many_tilings/cubes_story</extracomment>
        <translation>Hacer uno de los giros que quitan un cubo</translation>
    </message>
    <message numerus="yes">
        <source>This one is %1 cubes in a room of %2 × %3 × %4.</source>
        <comment>This one is %1 cube in a room of %2 × %3 × %4.</comment>
        <extracomment>app/scenes/many_tilings/cubes_story</extracomment>
        <translation>
            <numerusform>Este es una pila de %1 cubo en una habitación de %2 × %3 × %4.</numerusform>
            <numerusform>Este es una pila de %1 cubos en una habitación de %2 × %3 × %4.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lozenges lie in three ways. Every tiling of this board has just as many of each kind as this one. Why?</source>
        <extracomment>app/scenes/many_tilings/cubes_story</extracomment>
        <translation>Los rombos van de tres maneras. Todo teselado de este tablero tiene tantos de cada tipo como este. ¿Por qué?</translation>
    </message>
    <message>
        <source>Turn the picture a little, and look again: it is cubes, stacked in the corner of a room.</source>
        <extracomment>app/scenes/many_tilings/cubes_story</extracomment>
        <translation>Gira un poco el dibujo y mira otra vez: son cubos apilados en el rincón de una habitación.</translation>
    </message>
    <message>
        <source>Turn the picture a little, and look again: it is a slope of cubes.</source>
        <extracomment>app/scenes/many_tilings/cubes_story</extracomment>
        <translation>Gira un poco el dibujo y mira otra vez: es una ladera de cubos.</translation>
    </message>
    <message>
        <source>Each lozenge is a square face. The three kinds face up, left and right.</source>
        <extracomment>app/scenes/many_tilings/cubes_story</extracomment>
        <translation>Cada rombo es una cara cuadrada. Los tres tipos miran hacia arriba, a la izquierda y a la derecha.</translation>
    </message>
    <message>
        <source>From above, only one kind shows. However the cubes are stacked, it covers the floor once: %1 × %2 = %3.</source>
        <extracomment>app/scenes/many_tilings/cubes_story</extracomment>
        <translation>Desde arriba solo se ve un tipo. Se apilen como se apilen los cubos, cubre el suelo una vez: %1 × %2 = %3.</translation>
    </message>
    <message>
        <source>From above, only one kind shows. The board&apos;s rim fixes the area that it covers: %1.</source>
        <extracomment>app/scenes/many_tilings/cubes_story</extracomment>
        <translation>Desde arriba solo se ve un tipo. El borde del tablero fija el área que cubre: %1.</translation>
    </message>
    <message>
        <source>From the left, the second kind covers one wall once: %1 × %2 = %3.</source>
        <extracomment>app/scenes/many_tilings/cubes_story</extracomment>
        <translation>Desde la izquierda, el segundo tipo cubre una pared una vez: %1 × %2 = %3.</translation>
    </message>
    <message>
        <source>From the left, only the second kind shows, and the rim fixes its area too: %1.</source>
        <extracomment>app/scenes/many_tilings/cubes_story</extracomment>
        <translation>Desde la izquierda solo se ve el segundo tipo, y el borde también fija su área: %1.</translation>
    </message>
    <message>
        <source>From the right, the third kind covers the other wall once: %1 × %2 = %3.</source>
        <extracomment>app/scenes/many_tilings/cubes_story</extracomment>
        <translation>Desde la derecha, el tercer tipo cubre la otra pared una vez: %1 × %2 = %3.</translation>
    </message>
    <message>
        <source>From the right, only the third kind shows, and the rim fixes its area too: %1.</source>
        <extracomment>app/scenes/many_tilings/cubes_story</extracomment>
        <translation>Desde la derecha solo se ve el tercer tipo, y el borde también fija su área: %1.</translation>
    </message>
    <message>
        <source>So the numbers never change. No cube can be added or taken here.</source>
        <extracomment>app/scenes/many_tilings/cubes_story</extracomment>
        <translation>Así que las cantidades nunca cambian. Aquí no se puede añadir ni quitar ningún cubo.</translation>
    </message>
    <message>
        <source>So the numbers never change. A flip turns one lozenge of each kind, and adds or takes a cube.</source>
        <extracomment>app/scenes/many_tilings/cubes_story</extracomment>
        <translation>Así que las cantidades nunca cambian. Un giro mueve un rombo de cada tipo, y añade o quita un cubo.</translation>
    </message>
    <message>
        <source>leaning left: %1</source>
        <extracomment>app/scenes/many_tilings/cubes_story</extracomment>
        <translation>inclinados a la izquierda: %1</translation>
    </message>
    <message>
        <source>upright: %1</source>
        <extracomment>app/scenes/many_tilings/cubes_story</extracomment>
        <translation>verticales: %1</translation>
    </message>
    <message>
        <source>leaning right: %1</source>
        <extracomment>app/scenes/many_tilings/cubes_story</extracomment>
        <translation>inclinados a la derecha: %1</translation>
    </message>
    <message>
        <source>facing up: %1</source>
        <extracomment>app/scenes/many_tilings/cubes_story</extracomment>
        <translation>hacia arriba: %1</translation>
    </message>
    <message>
        <source>facing left: %1</source>
        <extracomment>app/scenes/many_tilings/cubes_story</extracomment>
        <translation>hacia la izquierda: %1</translation>
    </message>
    <message>
        <source>facing right: %1</source>
        <extracomment>app/scenes/many_tilings/cubes_story</extracomment>
        <translation>hacia la derecha: %1</translation>
    </message>
    <message>
        <source>Click to add a cube here</source>
        <extracomment>app/scenes/many_tilings/cubes_story</extracomment>
        <translation>Haz clic para añadir aquí un cubo</translation>
    </message>
    <message>
        <source>Click to take this cube</source>
        <extracomment>app/scenes/many_tilings/cubes_story</extracomment>
        <translation>Haz clic para quitar este cubo</translation>
    </message>
    <message>
        <source>In every tiling, the three kinds of lozenge number %1, %2 and %3.</source>
        <extracomment>app/scenes/many_tilings/cubes_story</extracomment>
        <translation>En todo teselado hay %1, %2 y %3 rombos de cada uno de los tres tipos.</translation>
    </message>
    <message>
        <source>this board has no triangle</source>
        <extracomment>app/scenes/many_tilings/cubes_story</extracomment>
        <translation>este tablero no tiene ningún triángulo</translation>
    </message>
    <message>
        <source>cubes are drawn for boards of up to %1; the flat picture has no limit</source>
        <extracomment>app/scenes/many_tilings/cubes_story</extracomment>
        <translation>los cubos se dibujan en tableros de hasta %1; el dibujo plano no tiene límite</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>app/scenes/many_tilings/cubes_story</extracomment>
        <translation>Inicio</translation>
    </message>
    <message numerus="yes">
        <source>%1 loops</source>
        <comment>%1 loop</comment>
        <extracomment>app/scenes/many_tilings/double_story</extracomment>
        <translation>
            <numerusform>%1 lazo</numerusform>
            <numerusform>%1 lazos</numerusform>
        </translation>
    </message>
    <message>
        <source>The two tilings have %1 in common.</source>
        <extracomment>app/scenes/many_tilings/double_story</extracomment>
        <translation>Los dos teselados tienen %1 en común.</translation>
    </message>
    <message>
        <source>The longest loop runs through %1.</source>
        <extracomment>app/scenes/many_tilings/double_story</extracomment>
        <translation>El lazo más largo pasa por %1.</translation>
    </message>
    <message>
        <source>Shared dominoes</source>
        <extracomment>app/scenes/many_tilings/double_story</extracomment>
        <translation>Dominós comunes</translation>
    </message>
    <message>
        <source>Shared lozenges</source>
        <extracomment>app/scenes/many_tilings/double_story</extracomment>
        <translation>Rombos comunes</translation>
    </message>
    <message>
        <source>Those that both tilings have</source>
        <extracomment>app/scenes/many_tilings/double_story</extracomment>
        <translation>Los que están en los dos teselados</translation>
    </message>
    <message>
        <source>One random tiling. Each domino joins two cells.</source>
        <extracomment>app/scenes/many_tilings/double_story</extracomment>
        <translation>Un teselado al azar. Cada dominó une dos casillas.</translation>
    </message>
    <message>
        <source>One random tiling. Each lozenge joins two cells.</source>
        <extracomment>app/scenes/many_tilings/double_story</extracomment>
        <translation>Un teselado al azar. Cada rombo une dos casillas.</translation>
    </message>
    <message>
        <source>A second one, drawn with no regard to the first.</source>
        <extracomment>app/scenes/many_tilings/double_story</extracomment>
        <translation>Un segundo, elegido sin tener en cuenta el primero.</translation>
    </message>
    <message>
        <source>The two tilings are the same, so they make no loop.</source>
        <extracomment>app/scenes/many_tilings/double_story</extracomment>
        <translation>Los dos teselados son iguales, así que no forman ningún lazo.</translation>
    </message>
    <message>
        <source>Each cell is joined once by each tiling. Where the two differ, their dominoes close up into %1.</source>
        <extracomment>app/scenes/many_tilings/double_story</extracomment>
        <translation>Cada teselado une cada casilla una vez. Donde difieren, sus dominós se cierran en %1.</translation>
    </message>
    <message>
        <source>Each cell is joined once by each tiling. Where the two differ, their lozenges close up into %1.</source>
        <extracomment>app/scenes/many_tilings/double_story</extracomment>
        <translation>Cada teselado une cada casilla una vez. Donde difieren, sus rombos se cierran en %1.</translation>
    </message>
    <message>
        <source>longest loop</source>
        <extracomment>app/scenes/many_tilings/double_story</extracomment>
        <translation>lazo más largo</translation>
    </message>
    <message>
        <source>other loops</source>
        <extracomment>app/scenes/many_tilings/double_story</extracomment>
        <translation>otros lazos</translation>
    </message>
    <message>
        <source>in both tilings</source>
        <extracomment>app/scenes/many_tilings/double_story</extracomment>
        <translation>en los dos teselados</translation>
    </message>
    <message numerus="yes">
        <source>%1 flips</source>
        <comment>%1 flip</comment>
        <extracomment>app/scenes/many_tilings/flip_path_story</extracomment>
        <translation>
            <numerusform>%1 giro</numerusform>
            <numerusform>%1 giros</numerusform>
        </translation>
    </message>
    <message>
        <source>No shorter way leads from the one tiling to the other.</source>
        <extracomment>app/scenes/many_tilings/flip_path_story</extracomment>
        <translation>No hay un camino más corto de un teselado al otro.</translation>
    </message>
    <message>
        <source>No way by flips</source>
        <extracomment>app/scenes/many_tilings/flip_path_story</extracomment>
        <translation>Imposible con giros</translation>
    </message>
    <message>
        <source>Can flips turn this tiling into the next one?</source>
        <extracomment>app/scenes/many_tilings/flip_path_story</extracomment>
        <translation>¿Se puede convertir este teselado en el siguiente con giros?</translation>
    </message>
    <message>
        <source>The two tilings are the same.</source>
        <extracomment>app/scenes/many_tilings/flip_path_story</extracomment>
        <translation>Los dos teselados son iguales.</translation>
    </message>
    <message>
        <source>Each flip moves the height of one corner by 4. Moving each only toward its goal is shortest.</source>
        <extracomment>app/scenes/many_tilings/flip_path_story</extracomment>
        <translation>Cada giro cambia en 4 la altura de un vértice. Lo más corto es mover cada uno solo hacia su meta.</translation>
    </message>
    <message>
        <source>Each flip adds or takes one cube. Doing so only where the two stacks differ is shortest.</source>
        <extracomment>app/scenes/many_tilings/flip_path_story</extracomment>
        <translation>Cada giro añade o quita un cubo. Lo más corto es hacerlo solo donde las dos pilas difieren.</translation>
    </message>
    <message>
        <source>Flip %1 of %2 turns the pair at %3.</source>
        <extracomment>app/scenes/many_tilings/flip_path_story</extracomment>
        <translation>El giro %1 de %2 mueve el par de %3.</translation>
    </message>
    <message>
        <source>Flip %1 of %2 turns the three lozenges at %3.</source>
        <extracomment>app/scenes/many_tilings/flip_path_story</extracomment>
        <translation>El giro %1 de %2 mueve los tres rombos de %3.</translation>
    </message>
    <message>
        <source>The two tilings differ by a slide around the fixed domino at %1, and no flip changes that.</source>
        <extracomment>app/scenes/many_tilings/flip_path_story</extracomment>
        <translation>Los dos teselados difieren en un deslizamiento alrededor del dominó fijo de %1, y ningún giro cambia eso.</translation>
    </message>
    <message>
        <source>The two tilings differ by a slide around the fixed lozenge at %1, and no flip changes that.</source>
        <extracomment>app/scenes/many_tilings/flip_path_story</extracomment>
        <translation>Los dos teselados difieren en un deslizamiento alrededor del rombo fijo de %1, y ningún giro cambia eso.</translation>
    </message>
    <message>
        <source>The two tilings differ by a slide around the hole at %1, and no flip changes that.</source>
        <extracomment>app/scenes/many_tilings/flip_path_story</extracomment>
        <translation>Los dos teselados difieren en un deslizamiento alrededor del agujero de %1, y ningún giro cambia eso.</translation>
    </message>
    <message>
        <source>From</source>
        <extracomment>app/scenes/many_tilings/flip_path_story</extracomment>
        <translation>Desde</translation>
    </message>
    <message>
        <source>To</source>
        <extracomment>app/scenes/many_tilings/flip_path_story</extracomment>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>Flips</source>
        <extracomment>app/scenes/many_tilings/flip_story</extracomment>
        <translation>Giros</translation>
    </message>
    <message>
        <source>No pair can turn.</source>
        <extracomment>app/scenes/many_tilings/flip_story</extracomment>
        <translation>Ningún par puede girar.</translation>
    </message>
    <message>
        <source>No hexagon can turn.</source>
        <extracomment>app/scenes/many_tilings/flip_story</extracomment>
        <translation>Ningún hexágono puede girar.</translation>
    </message>
    <message numerus="yes">
        <source>%1 pairs can turn.</source>
        <comment>%1 pair can turn.</comment>
        <extracomment>app/scenes/many_tilings/flip_story</extracomment>
        <translation>
            <numerusform>%1 par puede girar.</numerusform>
            <numerusform>%1 pares pueden girar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 hexagons can turn.</source>
        <comment>%1 hexagon can turn.</comment>
        <extracomment>app/scenes/many_tilings/flip_story</extracomment>
        <translation>
            <numerusform>%1 hexágono puede girar.</numerusform>
            <numerusform>%1 hexágonos pueden girar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Flip</source>
        <comment>turn two dominoes that fill a square</comment>
        <extracomment>app/scenes/many_tilings/flip_story</extracomment>
        <translation>Giro</translation>
    </message>
    <message>
        <source>Pairs that can turn</source>
        <extracomment>app/scenes/many_tilings/flip_story</extracomment>
        <translation>Pares que pueden girar</translation>
    </message>
    <message>
        <source>Hexagons that can turn</source>
        <extracomment>app/scenes/many_tilings/flip_story</extracomment>
        <translation>Hexágonos que pueden girar</translation>
    </message>
    <message>
        <source>Mark every 2 × 2 block of two dominoes</source>
        <extracomment>app/scenes/many_tilings/flip_story</extracomment>
        <translation>Marcar cada bloque de 2 × 2 formado por dos dominós</translation>
    </message>
    <message>
        <source>Mark every small hexagon of three lozenges</source>
        <extracomment>app/scenes/many_tilings/flip_story</extracomment>
        <translation>Marcar cada hexágono pequeño formado por tres rombos</translation>
    </message>
    <message>
        <source>No two dominoes fill a 2 × 2 block, so there is nothing to flip.</source>
        <extracomment>app/scenes/many_tilings/flip_story</extracomment>
        <translation>No hay dos dominós que llenen un bloque de 2 × 2, así que no hay nada que girar.</translation>
    </message>
    <message>
        <source>No three lozenges fill a small hexagon, so there is nothing to flip.</source>
        <extracomment>app/scenes/many_tilings/flip_story</extracomment>
        <translation>No hay tres rombos que llenen un hexágono pequeño, así que no hay nada que girar.</translation>
    </message>
    <message>
        <source>Two dominoes that fill a 2 × 2 block can turn together: a flip. Click one.</source>
        <extracomment>app/scenes/many_tilings/flip_story</extracomment>
        <translation>Dos dominós que llenan un bloque de 2 × 2 pueden girar juntos: eso es un giro. Haz clic en uno.</translation>
    </message>
    <message>
        <source>Three lozenges that fill a small hexagon can turn together: a flip. Click one.</source>
        <extracomment>app/scenes/many_tilings/flip_story</extracomment>
        <translation>Tres rombos que llenan un hexágono pequeño pueden girar juntos: eso es un giro. Haz clic en uno.</translation>
    </message>
    <message>
        <source>All tilings</source>
        <extracomment>app/scenes/many_tilings/gallery_story</extracomment>
        <translation>Todos los teselados</translation>
    </message>
    <message>
        <source>Those that begin with the same domino stand together.</source>
        <extracomment>app/scenes/many_tilings/gallery_story</extracomment>
        <translation>Los que empiezan con el mismo dominó van juntos.</translation>
    </message>
    <message>
        <source>Those that begin with the same lozenge stand together.</source>
        <extracomment>app/scenes/many_tilings/gallery_story</extracomment>
        <translation>Los que empiezan con el mismo rombo van juntos.</translation>
    </message>
    <message>
        <source>pale: as in the one before</source>
        <extracomment>app/scenes/many_tilings/gallery_story</extracomment>
        <translation>pálido: igual que en el anterior</translation>
    </message>
    <message>
        <source>differs from the one before</source>
        <extracomment>app/scenes/many_tilings/gallery_story</extracomment>
        <translation>distinto del anterior</translation>
    </message>
    <message>
        <source>This is the only tiling.</source>
        <extracomment>app/scenes/many_tilings/gallery_story</extracomment>
        <translation>Este es el único teselado.</translation>
    </message>
    <message>
        <source>There are %1 tilings: %2 with a flat domino on cell %3, and %4 with an upright one.</source>
        <extracomment>app/scenes/many_tilings/gallery_story</extracomment>
        <translation>Hay %1 teselados: %2 con un dominó horizontal en la casilla %3, y %4 con uno vertical.</translation>
    </message>
    <message>
        <source>There are %1 tilings: %2 with a leaning lozenge on cell %3, and %4 with an upright one.</source>
        <extracomment>app/scenes/many_tilings/gallery_story</extracomment>
        <translation>Hay %1 teselados: %2 con un rombo inclinado en la casilla %3, y %4 con uno vertical.</translation>
    </message>
    <message>
        <source>this board has no tiling</source>
        <extracomment>app/scenes/board/gallery_scene</extracomment>
        <translation>este tablero no tiene teselado</translation>
    </message>
    <message>
        <source>no tiling</source>
        <extracomment>app/scenes/many_tilings/probability_story</extracomment>
        <translation>ningún teselado</translation>
    </message>
    <message>
        <source>every tiling</source>
        <extracomment>app/scenes/many_tilings/probability_story</extracomment>
        <translation>todos los teselados</translation>
    </message>
    <message>
        <source>some tilings, but under 0.0001% of all</source>
        <extracomment>app/scenes/many_tilings/probability_story</extracomment>
        <translation>algunos teselados, pero en menos del 0,0001&#xa0;% del total</translation>
    </message>
    <message>
        <source>over 99.9999% of all tilings, but not in every one</source>
        <extracomment>app/scenes/many_tilings/probability_story</extracomment>
        <translation>más del 99,9999&#xa0;% de los teselados, pero no en todos</translation>
    </message>
    <message>
        <source>%1% of all tilings</source>
        <extracomment>app/scenes/many_tilings/probability_story</extracomment>
        <translation>el %1&#xa0;% de los teselados</translation>
    </message>
    <message>
        <source>How likely</source>
        <extracomment>app/scenes/many_tilings/probability_story</extracomment>
        <translation>Probabilidades</translation>
    </message>
    <message>
        <source>Lay a domino to see how far its influence reaches. Checked: each cell&apos;s four chances add up to 1.</source>
        <extracomment>app/scenes/many_tilings/probability_story</extracomment>
        <translation>Coloca un dominó para ver hasta dónde llega su influencia. Comprobado: las cuatro probabilidades de cada casilla suman 1.</translation>
    </message>
    <message>
        <source>Lay a lozenge to see how far its influence reaches. Checked: each cell&apos;s three chances add up to 1.</source>
        <extracomment>app/scenes/many_tilings/probability_story</extracomment>
        <translation>Coloca un rombo para ver hasta dónde llega su influencia. Comprobado: las tres probabilidades de cada casilla suman 1.</translation>
    </message>
    <message>
        <source>From afar, a cell shows its likeliest domino.</source>
        <extracomment>app/scenes/many_tilings/probability_story</extracomment>
        <translation>De lejos, cada casilla muestra su dominó más probable.</translation>
    </message>
    <message>
        <source>From afar, a cell shows its likeliest lozenge.</source>
        <extracomment>app/scenes/many_tilings/probability_story</extracomment>
        <translation>De lejos, cada casilla muestra su rombo más probable.</translation>
    </message>
    <message>
        <source>Percentages, close up</source>
        <extracomment>app/scenes/many_tilings/probability_story</extracomment>
        <translation>Porcentajes, de cerca</translation>
    </message>
    <message>
        <source>Write each domino&apos;s chance on it</source>
        <extracomment>app/scenes/many_tilings/probability_story</extracomment>
        <translation>Escribir en cada dominó su probabilidad</translation>
    </message>
    <message>
        <source>Write each lozenge&apos;s chance on it</source>
        <extracomment>app/scenes/many_tilings/probability_story</extracomment>
        <translation>Escribir en cada rombo su probabilidad</translation>
    </message>
    <message>
        <source>Each lozenge is the share of tilings with a domino across it. Only 0 means never, and only 100 always.</source>
        <extracomment>app/scenes/many_tilings/probability_story</extracomment>
        <translation>Cada rombo es la proporción de teselados con un dominó ahí. Solo 0 significa nunca, y solo 100, siempre.</translation>
    </message>
    <message>
        <source>Each patch is the share of tilings in which its two triangles form a lozenge. Only 0 means never, and only 100 always.</source>
        <extracomment>app/scenes/many_tilings/probability_story</extracomment>
        <translation>Cada mancha es la proporción de teselados en que sus dos triángulos forman un rombo. Solo 0 significa nunca, y solo 100, siempre.</translation>
    </message>
    <message>
        <source>The domino on %1 and %2 is in %3</source>
        <extracomment>app/scenes/many_tilings/probability_story</extracomment>
        <translation>El dominó de %1 y %2 aparece en: %3</translation>
    </message>
    <message>
        <source>The lozenge on %1 and %2 is in %3</source>
        <extracomment>app/scenes/many_tilings/probability_story</extracomment>
        <translation>El rombo de %1 y %2 aparece en: %3</translation>
    </message>
    <message>
        <source>One of its tilings</source>
        <extracomment>app/scenes/many_tilings/sample_story</extracomment>
        <translation>Uno de sus teselados</translation>
    </message>
    <message>
        <source>Lattice paths</source>
        <extracomment>app/scenes/many_tilings/sample_story</extracomment>
        <translation>Caminos reticulares</translation>
    </message>
    <message>
        <source>Paths from left to right that never meet, and tell the whole tiling</source>
        <extracomment>app/scenes/many_tilings/sample_story</extracomment>
        <translation>Caminos de izquierda a derecha que nunca se cruzan y determinan todo el teselado</translation>
    </message>
    <message numerus="yes">
        <source>A path crosses every domino but the north ones. Paths never meet, and here there are %1.</source>
        <comment>A path crosses every domino but the north ones. Paths never meet, and here there is %1.</comment>
        <extracomment>app/scenes/many_tilings/sample_story</extracomment>
        <translation>
            <numerusform>Un camino cruza cada dominó, salvo los del norte. Los caminos nunca se tocan, y aquí hay %1.</numerusform>
            <numerusform>Un camino cruza cada dominó, salvo los del norte. Los caminos nunca se tocan, y aquí hay %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A path crosses every lozenge but those that lean right. Paths never meet, and here there are %1.</source>
        <comment>A path crosses every lozenge but those that lean right. Paths never meet, and here there is %1.</comment>
        <extracomment>app/scenes/many_tilings/sample_story</extracomment>
        <translation>
            <numerusform>Un camino cruza cada rombo, salvo los inclinados a la derecha. Los caminos nunca se tocan, y aquí hay %1.</numerusform>
            <numerusform>Un camino cruza cada rombo, salvo los inclinados a la derecha. Los caminos nunca se tocan, y aquí hay %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Along a domino&apos;s side the height goes up 1 with a dark cell on the left, and down 1 with a light one.</source>
        <extracomment>app/scenes/many_tilings/sample_story</extracomment>
        <translation>Por el lado de un dominó, la altura sube 1 con una casilla oscura a la izquierda, y baja 1 con una clara.</translation>
    </message>
    <message>
        <source>Along a lozenge&apos;s side the height rises by 1 with a down triangle on the left, and falls by 1 with an up triangle.</source>
        <extracomment>app/scenes/many_tilings/sample_story</extracomment>
        <translation>Por el lado de un rombo, la altura sube 1 con un triángulo hacia abajo a la izquierda, y baja 1 con uno hacia arriba.</translation>
    </message>
    <message>
        <source>order</source>
        <extracomment>app/scenes/many_tilings/shuffling_story</extracomment>
        <translation>orden</translation>
    </message>
    <message>
        <source>Domino shuffling</source>
        <extracomment>app/scenes/many_tilings/shuffling_story</extracomment>
        <translation>Barajado de dominós</translation>
    </message>
    <message>
        <source>Destroy, slide, create: each round turns a random tiling into one of the next larger diamond.</source>
        <extracomment>app/scenes/many_tilings/shuffling_story</extracomment>
        <translation>Destruir, deslizar, crear: cada ronda convierte un teselado al azar en uno del diamante siguiente.</translation>
    </message>
    <message>
        <source>Start with an empty 2 × 2 block: the diamond of order 1.</source>
        <extracomment>app/scenes/many_tilings/shuffling_story</extracomment>
        <translation>Empieza con un bloque vacío de 2 × 2: el diamante de orden 1.</translation>
    </message>
    <message>
        <source>Order %1, slide: every domino moves one cell its own way, and the diamond grows.</source>
        <extracomment>app/scenes/many_tilings/shuffling_story</extracomment>
        <translation>Orden %1, deslizar: cada dominó avanza una casilla en su dirección, y el diamante crece.</translation>
    </message>
    <message>
        <source>Order 1, create: a coin fills the block with two dominoes, flat or upright.</source>
        <extracomment>app/scenes/many_tilings/shuffling_story</extracomment>
        <translation>Orden 1, crear: una moneda llena el bloque con dos dominós, horizontales o verticales.</translation>
    </message>
    <message>
        <source>Order %1, create: a coin fills each of the %2 empty 2 × 2 blocks, flat or upright.</source>
        <extracomment>app/scenes/many_tilings/shuffling_story</extracomment>
        <translation>Orden %1, crear: una moneda llena cada uno de los %2 bloques vacíos de 2 × 2, en horizontal o en vertical.</translation>
    </message>
    <message>
        <source>Order %1, destroy: no two dominoes face each other, so all stay.</source>
        <extracomment>app/scenes/many_tilings/shuffling_story</extracomment>
        <translation>Orden %1, destruir: no hay dominós enfrentados, así que se quedan todos.</translation>
    </message>
    <message>
        <source>Order %1, destroy: two dominoes that face each other would collide, so %2.</source>
        <extracomment>app/scenes/many_tilings/shuffling_story</extracomment>
        <translation>Orden %1, destruir: dos dominós enfrentados chocarían, así que %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 pairs go</source>
        <comment>%1 pair goes</comment>
        <extracomment>app/scenes/many_tilings/shuffling_story</extracomment>
        <translation>
            <numerusform>desaparece %1 par</numerusform>
            <numerusform>desaparecen %1 pares</numerusform>
        </translation>
    </message>
    <message>
        <source>shuffling grows Aztec diamonds, and this board is not one; open aztec:12</source>
        <extracomment>app/scenes/many_tilings/shuffling_story</extracomment>
        <translation>el barajado hace crecer diamantes aztecas, y este tablero no lo es; abre aztec:12</translation>
    </message>
    <message>
        <source>The stepped surface</source>
        <extracomment>app/scenes/many_tilings/surface_story</extracomment>
        <translation>La superficie escalonada</translation>
    </message>
    <message>
        <source>Each domino lies at its height. A flip lifts or lowers one pair.</source>
        <extracomment>app/scenes/many_tilings/surface_story</extracomment>
        <translation>Cada dominó está a su altura. Un giro sube o baja un par.</translation>
    </message>
    <message>
        <source>Cell %1: height %2</source>
        <extracomment>app/scenes/many_tilings/surface_story</extracomment>
        <translation>Casilla %1: altura %2</translation>
    </message>
    <message>
        <source>a surface takes boards of up to %1; shading by height has no limit</source>
        <extracomment>app/scenes/many_tilings/surface_story</extracomment>
        <translation>una superficie admite tableros de hasta %1; sombrear por altura no tiene límite</translation>
    </message>
    <message>
        <source>Every tiling was equally likely. This one was drawn by domino shuffling.</source>
        <extracomment>app/scenes/many_tilings/tiling_scene</extracomment>
        <translation>Todos los teselados eran igual de probables. Este se obtuvo por barajado de dominós.</translation>
    </message>
    <message>
        <source>Every tiling was equally likely. This one was drawn by lozenge shuffling.</source>
        <extracomment>app/scenes/many_tilings/tiling_scene</extracomment>
        <translation>Todos los teselados eran igual de probables. Este se obtuvo por barajado de rombos.</translation>
    </message>
    <message>
        <source>Every tiling was equally likely. This one was drawn by coupling from the past.</source>
        <extracomment>app/scenes/many_tilings/tiling_scene</extracomment>
        <translation>Todos los teselados eran igual de probables. Este se obtuvo por acoplamiento desde el pasado.</translation>
    </message>
    <message>
        <source>Every tiling was equally likely. This one was drawn by conditional probabilities.</source>
        <extracomment>app/scenes/many_tilings/tiling_scene</extracomment>
        <translation>Todos los teselados eran igual de probables. Este se obtuvo con probabilidades condicionadas.</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <extracomment>app/scenes/many_tilings/tiling_scene</extracomment>
        <translation>Barajar</translation>
    </message>
    <message>
        <source>Show another uniformly random tiling</source>
        <extracomment>app/scenes/many_tilings/tiling_scene</extracomment>
        <translation>Mostrar otro teselado al azar, con igual probabilidad</translation>
    </message>
    <message>
        <source>The same seed gives the same tiling everywhere</source>
        <extracomment>app/scenes/many_tilings/tiling_scene</extracomment>
        <translation>La misma semilla da el mismo teselado en todas partes</translation>
    </message>
    <message>
        <source>Which tiling</source>
        <extracomment>app/scenes/many_tilings/tiling_scene</extracomment>
        <translation>Qué teselado</translation>
    </message>
    <message>
        <source>Random</source>
        <extracomment>app/scenes/many_tilings/tiling_scene</extracomment>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>Another random</source>
        <extracomment>app/scenes/many_tilings/tiling_scene</extracomment>
        <translation>Otro al azar</translation>
    </message>
    <message>
        <source>Lowest</source>
        <extracomment>app/scenes/many_tilings/tiling_scene</extracomment>
        <translation>El más bajo</translation>
    </message>
    <message>
        <source>Highest</source>
        <extracomment>app/scenes/many_tilings/tiling_scene</extracomment>
        <translation>El más alto</translation>
    </message>
    <message>
        <source>The lowest tiling: no other is lower at any corner.</source>
        <extracomment>app/scenes/many_tilings/tiling_scene</extracomment>
        <translation>El teselado más bajo: ningún otro es más bajo en ningún vértice.</translation>
    </message>
    <message>
        <source>The highest tiling: no other is higher at any corner.</source>
        <extracomment>app/scenes/many_tilings/tiling_scene</extracomment>
        <translation>El teselado más alto: ningún otro es más alto en ningún vértice.</translation>
    </message>
    <message>
        <source>Heights</source>
        <extracomment>app/scenes/many_tilings/tiling_scene</extracomment>
        <translation>Alturas</translation>
    </message>
    <message>
        <source>Thurston&apos;s height at each corner</source>
        <extracomment>app/scenes/many_tilings/tiling_scene</extracomment>
        <translation>La altura de Thurston en cada vértice</translation>
    </message>
    <message>
        <source>Shade by height</source>
        <extracomment>app/scenes/many_tilings/tiling_scene</extracomment>
        <translation>Sombrear por altura</translation>
    </message>
    <message>
        <source>Color each domino by how high it lies</source>
        <extracomment>app/scenes/many_tilings/tiling_scene</extracomment>
        <translation>Colorear cada dominó según su altura</translation>
    </message>
    <message>
        <source>Color each lozenge by how high it lies</source>
        <extracomment>app/scenes/many_tilings/tiling_scene</extracomment>
        <translation>Colorear cada rombo según su altura</translation>
    </message>
    <message>
        <source>Heights are many-valued here: a walk around the hole at %1 comes back %2 higher or lower.</source>
        <extracomment>app/scenes/many_tilings/tiling_scene</extracomment>
        <translation>Aquí las alturas tienen varios valores: al rodear el agujero de %1 se vuelve %2 más arriba o más abajo.</translation>
    </message>
    <message>
        <source>low</source>
        <extracomment>app/scenes/many_tilings/tiling_scene</extracomment>
        <translation>bajo</translation>
    </message>
    <message>
        <source>high</source>
        <extracomment>app/scenes/many_tilings/tiling_scene</extracomment>
        <translation>alto</translation>
    </message>
    <message>
        <source>north</source>
        <extracomment>app/scenes/many_tilings/tiling_scene</extracomment>
        <translation>norte</translation>
    </message>
    <message>
        <source>south</source>
        <extracomment>app/scenes/many_tilings/tiling_scene</extracomment>
        <translation>sur</translation>
    </message>
    <message>
        <source>east</source>
        <extracomment>app/scenes/many_tilings/tiling_scene</extracomment>
        <translation>este</translation>
    </message>
    <message>
        <source>west</source>
        <extracomment>app/scenes/many_tilings/tiling_scene</extracomment>
        <translation>oeste</translation>
    </message>
    <message>
        <source>half</source>
        <extracomment>app/scenes/optima/best_story</extracomment>
        <translation>mitad</translation>
    </message>
    <message>
        <source>blocked, to leave no room</source>
        <extracomment>app/scenes/optima/best_story</extracomment>
        <translation>bloqueada, para no dejar sitio</translation>
    </message>
    <message>
        <source>A search shows it, with no short reason</source>
        <extracomment>app/scenes/optima/best_story</extracomment>
        <translation>Lo muestra una búsqueda, sin una razón breve</translation>
    </message>
    <message>
        <source>a piece that counts</source>
        <extracomment>app/scenes/optima/best_story</extracomment>
        <translation>una pieza que cuenta</translation>
    </message>
    <message>
        <source>shaded</source>
        <extracomment>app/scenes/optima/bound_layer</extracomment>
        <translation>sombreada</translation>
    </message>
    <message>
        <source>in a part that needs %1</source>
        <extracomment>app/scenes/optima/bound_layer</extracomment>
        <translation>en una parte que necesita %1</translation>
    </message>
    <message>
        <source>in a place for a piece</source>
        <extracomment>app/scenes/optima/bound_layer</extracomment>
        <translation>en un lugar para una pieza</translation>
    </message>
    <message>
        <source>pieces in all</source>
        <extracomment>app/scenes/optima/goal_choice</extracomment>
        <translation>piezas en total</translation>
    </message>
    <message>
        <source>Fewest %1</source>
        <extracomment>app/scenes/optima/goal_choice</extracomment>
        <translation>Mínimo de %1</translation>
    </message>
    <message>
        <source>Most %1</source>
        <extracomment>app/scenes/optima/goal_choice</extracomment>
        <translation>Máximo de %1</translation>
    </message>
    <message>
        <source>Best is</source>
        <extracomment>app/scenes/optima/goal_choice</extracomment>
        <translation>Lo mejor es</translation>
    </message>
    <message>
        <source>What a tiling should have the most or the fewest of</source>
        <extracomment>app/scenes/optima/goal_choice</extracomment>
        <translation>De qué debe tener un teselado el máximo o el mínimo</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <extracomment>app/scenes/optima/try_best_story</extracomment>
        <translation>Puntuación: %1</translation>
    </message>
    <message>
        <source>Click a cell to block it, and again to free it</source>
        <extracomment>app/scenes/optima/try_best_story</extracomment>
        <translation>Haz clic en una casilla para bloquearla, y otra vez para liberarla</translation>
    </message>
    <message>
        <source>A piece still fits here.</source>
        <extracomment>app/scenes/optima/try_best_story</extracomment>
        <translation>Aquí todavía cabe una pieza.</translation>
    </message>
    <message>
        <source>Where is there room?</source>
        <extracomment>app/scenes/optima/try_best_story</extracomment>
        <translation>¿Dónde hay sitio?</translation>
    </message>
    <message>
        <source>Show a place where a piece still fits</source>
        <extracomment>app/scenes/optima/try_best_story</extracomment>
        <translation>Mostrar un lugar donde todavía cabe una pieza</translation>
    </message>
    <message>
        <source>Is this the best?</source>
        <extracomment>app/scenes/optima/try_best_story</extracomment>
        <translation>¿Es lo mejor?</translation>
    </message>
    <message>
        <source>Compare your score with the best, without giving it away</source>
        <extracomment>app/scenes/optima/try_best_story</extracomment>
        <translation>Comparar tu puntuación con la mejor, sin revelarla</translation>
    </message>
    <message>
        <source>Take off all that you put on</source>
        <extracomment>app/scenes/optima/try_best_story</extracomment>
        <translation>Quitar todo lo que has puesto</translation>
    </message>
    <message>
        <source>Case %1</source>
        <extracomment>app/scenes/pieces/case_pictures</extracomment>
        <translation>Caso %1</translation>
    </message>
    <message>
        <source>case</source>
        <extracomment>app/scenes/pieces/case_tree_scene</extracomment>
        <translation>caso</translation>
    </message>
    <message>
        <source>So there is no tiling.</source>
        <extracomment>app/scenes/pieces/case_tree_scene</extracomment>
        <translation>Así que no hay teselado.</translation>
    </message>
    <message>
        <source>! forced</source>
        <extracomment>app/scenes/pieces/case_tree_scene</extracomment>
        <translation>! forzada</translation>
    </message>
    <message>
        <source>supposed, with its case</source>
        <extracomment>app/scenes/pieces/case_tree_scene</extracomment>
        <translation>supuesta, con su caso</translation>
    </message>
    <message>
        <source>nothing covers it</source>
        <extracomment>app/scenes/pieces/case_tree_scene</extracomment>
        <translation>nada la cubre</translation>
    </message>
    <message>
        <source>%1 cases, each to a dead end</source>
        <extracomment>app/scenes/pieces/case_tree_scene</extracomment>
        <translation>%1 casos, todos sin salida</translation>
    </message>
    <message>
        <source>step</source>
        <extracomment>app/scenes/pieces/cut_count_scene</extracomment>
        <translation>paso</translation>
    </message>
    <message>
        <source>Always a fault line</source>
        <extracomment>app/scenes/pieces/cut_count_scene</extracomment>
        <translation>Siempre hay una línea de fractura</translation>
    </message>
    <message>
        <source>fault line</source>
        <extracomment>app/scenes/pieces/cut_count_scene</extracomment>
        <translation>línea de fractura</translation>
    </message>
    <message>
        <source>a line that must cut</source>
        <extracomment>app/scenes/pieces/cut_count_scene</extracomment>
        <translation>una línea que debe cortar</translation>
    </message>
    <message>
        <source>a line and its fewest cuts</source>
        <extracomment>app/scenes/pieces/cut_count_scene</extracomment>
        <translation>una línea y su mínimo de cortes</translation>
    </message>
    <message>
        <source>Unknown</source>
        <extracomment>app/scenes/pieces/fault_free_story</extracomment>
        <translation>No se sabe</translation>
    </message>
    <message>
        <source>A fault-free tiling</source>
        <extracomment>app/scenes/pieces/fault_free_story</extracomment>
        <translation>Un teselado sin fracturas</translation>
    </message>
    <message>
        <source>The search was cut short before it found a tiling without a fault line.</source>
        <extracomment>app/scenes/pieces/fault_free_story</extracomment>
        <translation>La búsqueda se interrumpió antes de encontrar un teselado sin líneas de fractura.</translation>
    </message>
    <message>
        <source>A search of all tilings found a fault line in each.</source>
        <extracomment>app/scenes/pieces/fault_free_story</extracomment>
        <translation>Una búsqueda de todos los teselados encontró una línea de fractura en cada uno.</translation>
    </message>
    <message>
        <source>In this tiling, every grid line across the board cuts a piece.</source>
        <extracomment>app/scenes/pieces/fault_free_story</extracomment>
        <translation>En este teselado, toda línea que cruza el tablero corta una pieza.</translation>
    </message>
    <message>
        <source>This tiling has no fault line.</source>
        <extracomment>app/scenes/pieces/fault_free_story</extracomment>
        <translation>Este teselado no tiene líneas de fractura.</translation>
    </message>
    <message numerus="yes">
        <source>This tiling has %1 fault lines. Does every tiling have one?</source>
        <comment>This tiling has %1 fault line. Does every tiling have one?</comment>
        <extracomment>app/scenes/pieces/fault_free_story</extracomment>
        <translation>
            <numerusform>Este teselado tiene %1 línea de fractura. ¿Tienen alguna todos los teselados?</numerusform>
            <numerusform>Este teselado tiene %1 líneas de fractura. ¿Tienen alguna todos los teselados?</numerusform>
        </translation>
    </message>
    <message>
        <source>a fault line crosses the whole board, so first lift what lies on it</source>
        <extracomment>app/scenes/pieces/fault_free_story</extracomment>
        <translation>una línea de fractura cruza todo el tablero, así que quita primero lo que haya encima</translation>
    </message>
    <message>
        <source>the search was cut short before it reached a tiling</source>
        <extracomment>app/scenes/pieces/fault_free_story</extracomment>
        <translation>la búsqueda se interrumpió antes de llegar a un teselado</translation>
    </message>
    <message>
        <source>A fault line is a grid line across the whole board that cuts no piece.</source>
        <extracomment>app/scenes/pieces/fault_free_story</extracomment>
        <translation>Una línea de fractura es una línea de la cuadrícula que cruza todo el tablero sin cortar ninguna pieza.</translation>
    </message>
    <message>
        <source>level</source>
        <extracomment>app/scenes/pieces/golomb_story</extracomment>
        <translation>nivel</translation>
    </message>
    <message>
        <source>Tiled by induction</source>
        <extracomment>app/scenes/pieces/golomb_story</extracomment>
        <translation>Teselado por inducción</translation>
    </message>
    <message>
        <source>%1 in %2. Click a cell to make it the missing one.</source>
        <extracomment>app/scenes/pieces/golomb_story</extracomment>
        <translation>%1 en %2. Haz clic en una casilla para que sea la que falta.</translation>
    </message>
    <message numerus="yes">
        <source>%1 L trominoes</source>
        <comment>%1 L tromino</comment>
        <extracomment>app/scenes/pieces/golomb_story</extracomment>
        <translation>
            <numerusform>%1 trominó L</numerusform>
            <numerusform>%1 trominós L</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 levels</source>
        <comment>%1 level</comment>
        <extracomment>app/scenes/pieces/golomb_story</extracomment>
        <translation>
            <numerusform>%1 nivel</numerusform>
            <numerusform>%1 niveles</numerusform>
        </translation>
    </message>
    <message>
        <source>Move the missing cell</source>
        <extracomment>app/scenes/pieces/golomb_story</extracomment>
        <translation>Mover la casilla que falta</translation>
    </message>
    <message>
        <source>%1 × %1</source>
        <extracomment>app/scenes/pieces/golomb_story</extracomment>
        <translation>%1 × %1</translation>
    </message>
    <message>
        <source>This %1 square lacks one cell. L trominoes can tile it, whichever cell that is.</source>
        <extracomment>app/scenes/pieces/golomb_story</extracomment>
        <translation>A este cuadrado de %1 le falta una casilla. Se puede teselar con trominós L, sea cual sea esa casilla.</translation>
    </message>
    <message>
        <source>A 2 × 2 square that lacks one cell is itself an L tromino. Every square is done, so the board is tiled.</source>
        <extracomment>app/scenes/pieces/golomb_story</extracomment>
        <translation>Un cuadrado de 2 × 2 al que le falta una casilla ya es un trominó L. Todos los cuadrados están listos, así que el tablero queda teselado.</translation>
    </message>
    <message>
        <source>A 2 × 2 square that lacks one cell is itself an L tromino.</source>
        <extracomment>app/scenes/pieces/golomb_story</extracomment>
        <translation>Un cuadrado de 2 × 2 al que le falta una casilla ya es un trominó L.</translation>
    </message>
    <message>
        <source>One quarter of this %1 square lacks a cell. A tromino in the middle takes a cell from each of the others, and leaves four %2 squares of the same kind.</source>
        <extracomment>app/scenes/pieces/golomb_story</extracomment>
        <translation>A un cuarto de este cuadrado de %1 le falta una casilla. Un trominó en el centro ocupa una casilla de cada uno de los otros, y deja cuatro cuadrados de %2 del mismo tipo.</translation>
    </message>
    <message>
        <source>covered at step %1, on level %2</source>
        <extracomment>app/scenes/pieces/golomb_story</extracomment>
        <translation>cubierta en el paso %1, en el nivel %2</translation>
    </message>
    <message>
        <source>Golomb&apos;s induction needs a square with a side of 2, 4, 8, … or 1,024, and one cell missing</source>
        <extracomment>app/scenes/pieces/golomb_story</extracomment>
        <translation>la inducción de Golomb necesita un cuadrado de lado 2, 4, 8, … o 1024 al que le falte una casilla</translation>
    </message>
    <message numerus="yes">
        <source>No tiling leaves any of the %1 cells that are struck out now. Each was tried on its own.</source>
        <comment>No tiling leaves the %1 cell that is struck out now, for a reason of its own.</comment>
        <extracomment>app/scenes/pieces/left_cell_scene</extracomment>
        <translation>
            <numerusform>En ningún teselado sobra la casilla que se tacha ahora, por una razón propia.</numerusform>
            <numerusform>En ningún teselado sobra ninguna de las %1 casillas que se tachan ahora. Se probó cada una por separado.</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a cell for its tiling, or for the proof that there is none.</source>
        <extracomment>app/scenes/pieces/left_cell_scene</extracomment>
        <translation>Haz clic en una casilla para ver su teselado, o la demostración de que no hay ninguno.</translation>
    </message>
    <message>
        <source>can be left</source>
        <extracomment>app/scenes/pieces/left_cell_scene</extracomment>
        <translation>puede sobrar</translation>
    </message>
    <message>
        <source>struck out</source>
        <extracomment>app/scenes/pieces/left_cell_scene</extracomment>
        <translation>descartada</translation>
    </message>
    <message>
        <source>? not known</source>
        <extracomment>app/scenes/pieces/left_cell_scene</extracomment>
        <translation>? no se sabe</translation>
    </message>
    <message>
        <source>Which cell can be left?</source>
        <extracomment>app/scenes/pieces/left_cell_scene</extracomment>
        <translation>¿Qué casilla puede sobrar?</translation>
    </message>
    <message>
        <source>Which cell can be left when %1 cover the others?</source>
        <extracomment>app/scenes/pieces/left_cell_scene</extracomment>
        <translation>¿Qué casilla puede sobrar al cubrir las demás con %1?</translation>
    </message>
    <message numerus="yes">
        <source>That strikes out %1 cells.</source>
        <comment>That strikes out %1 cell.</comment>
        <extracomment>app/scenes/pieces/left_cell_scene</extracomment>
        <translation>
            <numerusform>Eso tacha %1 casilla.</numerusform>
            <numerusform>Eso tacha %1 casillas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That strikes out %1 more cells.</source>
        <comment>That strikes out %1 more cell.</comment>
        <extracomment>app/scenes/pieces/left_cell_scene</extracomment>
        <translation>
            <numerusform>Eso tacha %1 casilla más.</numerusform>
            <numerusform>Eso tacha %1 casillas más.</numerusform>
        </translation>
    </message>
    <message>
        <source>must be plain</source>
        <extracomment>app/scenes/pieces/left_cell_scene</extracomment>
        <translation>en blanco</translation>
    </message>
    <message>
        <source>must be shaded</source>
        <extracomment>app/scenes/pieces/left_cell_scene</extracomment>
        <translation>sombreada</translation>
    </message>
    <message>
        <source>a tiling</source>
        <extracomment>app/scenes/pieces/left_cell_scene</extracomment>
        <translation>un teselado</translation>
    </message>
    <message>
        <source>The cell that is left</source>
        <extracomment>app/scenes/pieces/left_cell_scene</extracomment>
        <translation>La casilla que sobra</translation>
    </message>
    <message>
        <source>cannot be left</source>
        <extracomment>app/scenes/pieces/left_cell_scene</extracomment>
        <translation>no puede sobrar</translation>
    </message>
    <message>
        <source>not known</source>
        <extracomment>app/scenes/pieces/left_cell_scene</extracomment>
        <translation>no se sabe</translation>
    </message>
    <message>
        <source>None</source>
        <extracomment>app/scenes/pieces/own_colors_story</extracomment>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Up and down</source>
        <extracomment>app/scenes/pieces/own_colors_story</extracomment>
        <translation>Arriba y abajo</translation>
    </message>
    <message>
        <source>Chessboard</source>
        <extracomment>app/scenes/pieces/own_colors_story</extracomment>
        <translation>Ajedrez</translation>
    </message>
    <message>
        <source>Upright stripes</source>
        <extracomment>app/scenes/pieces/own_colors_story</extracomment>
        <translation>Rayas verticales</translation>
    </message>
    <message>
        <source>Level stripes</source>
        <extracomment>app/scenes/pieces/own_colors_story</extracomment>
        <translation>Rayas horizontales</translation>
    </message>
    <message>
        <source>Diagonals /</source>
        <extracomment>app/scenes/pieces/own_colors_story</extracomment>
        <translation>Diagonales /</translation>
    </message>
    <message>
        <source>Diagonals \</source>
        <extracomment>app/scenes/pieces/own_colors_story</extracomment>
        <translation>Diagonales \</translation>
    </message>
    <message>
        <source>Blocks of 2 × 2 × 2</source>
        <extracomment>app/scenes/pieces/own_colors_story</extracomment>
        <translation>Bloques de 2 × 2 × 2</translation>
    </message>
    <message>
        <source>Blocks of 2 × 2</source>
        <extracomment>app/scenes/pieces/own_colors_story</extracomment>
        <translation>Bloques de 2 × 2</translation>
    </message>
    <message>
        <source>Lattice</source>
        <extracomment>app/scenes/pieces/own_colors_story</extracomment>
        <translation>Retícula</translation>
    </message>
    <message>
        <source>Your own</source>
        <extracomment>app/scenes/pieces/own_colors_story</extracomment>
        <translation>El tuyo</translation>
    </message>
    <message>
        <source>no coloring was found that is a proof. The board may have a tiling, or need a proof by cases</source>
        <extracomment>app/scenes/pieces/own_colors_story</extracomment>
        <translation>no se encontró ninguna coloración que sirva de demostración. Puede que el tablero tenga teselado o que necesite una demostración por casos</translation>
    </message>
    <message>
        <source>Not a proof</source>
        <extracomment>app/scenes/pieces/own_colors_story</extracomment>
        <translation>No es una demostración</translation>
    </message>
    <message>
        <source>A proof: no tiling</source>
        <extracomment>app/scenes/pieces/own_colors_story</extracomment>
        <translation>Demostrado: sin teselado</translation>
    </message>
    <message>
        <source>Color some cells, or pick a pattern. Can you find colors that the pieces cannot cover?</source>
        <extracomment>app/scenes/pieces/own_colors_story</extracomment>
        <translation>Colorea algunas casillas o elige un patrón. ¿Encuentras colores que las piezas no puedan cubrir?</translation>
    </message>
    <message>
        <source>Color the whole board</source>
        <extracomment>app/scenes/pieces/own_colors_story</extracomment>
        <translation>Colorear todo el tablero</translation>
    </message>
    <message>
        <source>Brush</source>
        <extracomment>app/scenes/pieces/own_colors_story</extracomment>
        <translation>Pincel</translation>
    </message>
    <message>
        <source>The color that the brush puts on</source>
        <extracomment>app/scenes/pieces/own_colors_story</extracomment>
        <translation>El color que pone el pincel</translation>
    </message>
    <message>
        <source>How many colors a pattern takes in turn</source>
        <extracomment>app/scenes/pieces/own_colors_story</extracomment>
        <translation>Cuántos colores alterna un patrón</translation>
    </message>
    <message>
        <source>Find a proof for me</source>
        <extracomment>app/scenes/pieces/own_colors_story</extracomment>
        <translation>Buscar una demostración</translation>
    </message>
    <message>
        <source>Put on the simplest coloring that the program finds</source>
        <extracomment>app/scenes/pieces/own_colors_story</extracomment>
        <translation>Poner la coloración más sencilla que encuentre el programa</translation>
    </message>
    <message>
        <source>The board&apos;s cells</source>
        <extracomment>app/scenes/pieces/own_colors_story</extracomment>
        <translation>Las casillas del tablero</translation>
    </message>
    <message>
        <source>What a piece can cover</source>
        <extracomment>app/scenes/pieces/own_colors_story</extracomment>
        <translation>Lo que puede cubrir una pieza</translation>
    </message>
    <message>
        <source>These add up to the board</source>
        <extracomment>app/scenes/pieces/own_colors_story</extracomment>
        <translation>Estas suman el tablero</translation>
    </message>
    <message>
        <source>The search for more was cut short.</source>
        <extracomment>app/scenes/pieces/piece_gallery_story</extracomment>
        <translation>La búsqueda de más se interrumpió.</translation>
    </message>
    <message numerus="yes">
        <source>There are %1 tilings.</source>
        <comment>There is %1 tiling.</comment>
        <extracomment>app/scenes/pieces/piece_gallery_story</extracomment>
        <translation>
            <numerusform>Hay %1 teselado.</numerusform>
            <numerusform>Hay %1 teselados.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %1 tilings without a fault line.</source>
        <comment>There is %1 tiling without a fault line.</comment>
        <extracomment>app/scenes/pieces/piece_gallery_story</extracomment>
        <translation>
            <numerusform>Hay %1 teselado sin líneas de fractura.</numerusform>
            <numerusform>Hay %1 teselados sin líneas de fractura.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %1 tilings, up to symmetry.</source>
        <comment>There is %1 tiling, up to symmetry.</comment>
        <extracomment>app/scenes/pieces/piece_gallery_story</extracomment>
        <translation>
            <numerusform>Hay %1 teselado, salvo simetría.</numerusform>
            <numerusform>Hay %1 teselados, salvo simetría.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %1 tilings without a fault line, up to symmetry.</source>
        <comment>There is %1 tiling without a fault line, up to symmetry.</comment>
        <extracomment>app/scenes/pieces/piece_gallery_story</extracomment>
        <translation>
            <numerusform>Hay %1 teselado sin líneas de fractura, salvo simetría.</numerusform>
            <numerusform>Hay %1 teselados sin líneas de fractura, salvo simetría.</numerusform>
        </translation>
    </message>
    <message>
        <source>this board has no tiling without a fault line</source>
        <extracomment>app/scenes/pieces/piece_gallery_story</extracomment>
        <translation>este tablero no tiene ningún teselado sin líneas de fractura</translation>
    </message>
    <message>
        <source>Up to symmetry</source>
        <extracomment>app/scenes/pieces/piece_gallery_story</extracomment>
        <translation>Salvo simetría</translation>
    </message>
    <message>
        <source>Leave out tilings that are another&apos;s turned or mirrored copy</source>
        <extracomment>app/scenes/pieces/piece_gallery_story</extracomment>
        <translation>Omitir los teselados que son otro girado o reflejado</translation>
    </message>
    <message>
        <source>Only without a fault line</source>
        <extracomment>app/scenes/pieces/piece_gallery_story</extracomment>
        <translation>Solo sin líneas de fractura</translation>
    </message>
    <message>
        <source>Leave out tilings that a grid line runs through</source>
        <extracomment>app/scenes/pieces/piece_gallery_story</extracomment>
        <translation>Omitir los teselados atravesados por una línea de la cuadrícula</translation>
    </message>
    <message>
        <source>tiling</source>
        <extracomment>app/scenes/pieces/piece_proof_story</extracomment>
        <translation>teselado</translation>
    </message>
    <message>
        <source>The box fills from the bottom. This is piece %1 of %2.</source>
        <extracomment>app/scenes/pieces/piece_proof_story</extracomment>
        <translation>La caja se llena desde abajo. Esta es la pieza %1 de %2.</translation>
    </message>
    <message>
        <source>The only tiling of %1 by %2: a search of all other ways found none.</source>
        <extracomment>app/scenes/pieces/piece_proof_story</extracomment>
        <translation>El único teselado de %1 con %2: una búsqueda de todas las demás maneras no encontró otro.</translation>
    </message>
    <message>
        <source>A tiling of %1 by %2.</source>
        <extracomment>app/scenes/pieces/piece_proof_story</extracomment>
        <translation>Un teselado de %1 con %2.</translation>
    </message>
    <message>
        <source>Another tiling of %1 by %2. Any piece that it shares with the first is pale.</source>
        <extracomment>app/scenes/pieces/piece_proof_story</extracomment>
        <translation>Otro teselado de %1 con %2. Las piezas que comparte con el primero se ven pálidas.</translation>
    </message>
    <message>
        <source>A tiling of %1 by %2. It is not the only one.</source>
        <extracomment>app/scenes/pieces/piece_proof_story</extracomment>
        <translation>Un teselado de %1 con %2. No es el único.</translation>
    </message>
    <message>
        <source>No cell is left to cover.</source>
        <extracomment>app/scenes/pieces/piece_scene</extracomment>
        <translation>No queda ninguna casilla por cubrir.</translation>
    </message>
    <message>
        <source>Can %1 cover %2?</source>
        <extracomment>app/scenes/pieces/piece_scene</extracomment>
        <translation>¿Es posible cubrir %2 con %1?</translation>
    </message>
    <message numerus="yes">
        <source>these %1 cells</source>
        <comment>this %1 cell</comment>
        <extracomment>app/scenes/pieces/piece_scene</extracomment>
        <translation>
            <numerusform>esta casilla</numerusform>
            <numerusform>estas %1 casillas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 tilings</source>
        <comment>%1 tiling</comment>
        <extracomment>app/scenes/board/gallery_scene</extracomment>
        <translation>
            <numerusform>%1 teselado</numerusform>
            <numerusform>%1 teselados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 without a fault line</source>
        <comment>%1 without a fault line</comment>
        <extracomment>app/scenes/pieces/piece_scene</extracomment>
        <translation>
            <numerusform>%1 sin líneas de fractura</numerusform>
            <numerusform>%1 sin líneas de fractura</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 up to symmetry</source>
        <comment>%1 up to symmetry</comment>
        <extracomment>app/scenes/pieces/piece_scene</extracomment>
        <translation>
            <numerusform>%1 salvo simetría</numerusform>
            <numerusform>%1 salvo simetría</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 without a fault line up to symmetry</source>
        <comment>%1 without a fault line up to symmetry</comment>
        <extracomment>app/scenes/pieces/piece_scene</extracomment>
        <translation>
            <numerusform>%1 sin líneas de fractura, salvo simetría</numerusform>
            <numerusform>%1 sin líneas de fractura, salvo simetría</numerusform>
        </translation>
    </message>
    <message>
        <source>laid by hand</source>
        <extracomment>app/scenes/pieces/piece_scene</extracomment>
        <translation>colocada a mano</translation>
    </message>
    <message>
        <source>Turn the piece in hand clockwise</source>
        <extracomment>app/scenes/pieces/piece_scene</extracomment>
        <translation>Girar la pieza elegida en sentido horario</translation>
    </message>
    <message>
        <source>Tip the piece in hand over its front or back edge</source>
        <extracomment>app/scenes/pieces/piece_scene</extracomment>
        <translation>Volcar la pieza elegida hacia delante o hacia atrás</translation>
    </message>
    <message>
        <source>Roll</source>
        <extracomment>app/scenes/pieces/piece_scene</extracomment>
        <translation>Rodar</translation>
    </message>
    <message>
        <source>Roll the piece in hand onto its side</source>
        <extracomment>app/scenes/pieces/piece_scene</extracomment>
        <translation>Hacer rodar la pieza elegida sobre un costado</translation>
    </message>
    <message>
        <source>Turn the piece in hand over</source>
        <extracomment>app/scenes/pieces/piece_scene</extracomment>
        <translation>Voltear la pieza elegida</translation>
    </message>
    <message>
        <source>Take the tray&apos;s next piece</source>
        <extracomment>app/scenes/pieces/piece_scene</extracomment>
        <translation>Tomar la siguiente pieza de la bandeja</translation>
    </message>
    <message>
        <source>Search for up to %1 s</source>
        <extracomment>app/scenes/pieces/piece_scene</extracomment>
        <translation>Buscar hasta %1 s</translation>
    </message>
    <message>
        <source>Give the search more time</source>
        <extracomment>app/scenes/pieces/piece_scene</extracomment>
        <translation>Dar más tiempo a la búsqueda</translation>
    </message>
    <message>
        <source>%1, laid by hand</source>
        <extracomment>app/scenes/pieces/piece_scene</extracomment>
        <translation>%1, pieza colocada a mano</translation>
    </message>
    <message>
        <source>This tiling has</source>
        <extracomment>app/scenes/pieces/piece_scene</extracomment>
        <translation>Este teselado tiene</translation>
    </message>
    <message>
        <source>Row</source>
        <extracomment>app/scenes/pieces/removal_story</extracomment>
        <translation>Fila</translation>
    </message>
    <message>
        <source>Of the cell that is left</source>
        <extracomment>app/scenes/pieces/removal_story</extracomment>
        <translation>De la casilla que sobra</translation>
    </message>
    <message>
        <source>Column</source>
        <extracomment>app/scenes/pieces/removal_story</extracomment>
        <translation>Columna</translation>
    </message>
    <message>
        <source>none</source>
        <extracomment>app/scenes/pieces/removal_story</extracomment>
        <translation>ninguna</translation>
    </message>
    <message>
        <source>Layer</source>
        <extracomment>app/scenes/pieces/removal_story</extracomment>
        <translation>Capa</translation>
    </message>
    <message>
        <source>Without cell %1.</source>
        <extracomment>app/scenes/pieces/removal_story</extracomment>
        <translation>Sin la casilla %1.</translation>
    </message>
    <message>
        <source>Back to the map</source>
        <extracomment>app/scenes/pieces/removal_story</extracomment>
        <translation>Volver al mapa</translation>
    </message>
    <message>
        <source>Put the cell back</source>
        <extracomment>app/scenes/pieces/removal_story</extracomment>
        <translation>Reponer la casilla</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <extracomment>app/scenes/pieces/side_figure</extracomment>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <extracomment>app/scenes/pieces/side_figure</extracomment>
        <translation>y %1 más</translation>
    </message>
    <message>
        <source>%1 of each</source>
        <extracomment>app/scenes/pieces/weight_figure</extracomment>
        <translation>%1 de cada</translation>
    </message>
    <message>
        <source>The board adds up to %1</source>
        <extracomment>app/scenes/pieces/weight_figure</extracomment>
        <translation>El tablero suma %1</translation>
    </message>
    <message>
        <source>What a piece covers</source>
        <extracomment>app/scenes/pieces/weight_figure</extracomment>
        <translation>Lo que cubre una pieza</translation>
    </message>
    <message>
        <source>Under one piece: %1</source>
        <extracomment>app/scenes/pieces/weight_figure</extracomment>
        <translation>Bajo una pieza: %1</translation>
    </message>
    <message>
        <source>Totals that %1 pieces can cover</source>
        <extracomment>app/scenes/pieces/weight_figure</extracomment>
        <translation>Totales que pueden cubrir %1 piezas</translation>
    </message>
    <message>
        <source>Totals that the pieces can cover</source>
        <extracomment>app/scenes/pieces/weight_figure</extracomment>
        <translation>Totales que pueden cubrir las piezas</translation>
    </message>
    <message>
        <source>Drag it around with the pointer (V).</source>
        <extracomment>app/scenes/pieces/weight_proof_scene</extracomment>
        <translation>Arrástrala con el puntero (V).</translation>
    </message>
    <message>
        <source>The pieces</source>
        <extracomment>app/scenes/pieces/weight_proof_scene</extracomment>
        <translation>Las piezas</translation>
    </message>
    <message>
        <source>The cells of each piece</source>
        <extracomment>app/scenes/pieces/weight_proof_scene</extracomment>
        <translation>Las casillas de cada pieza</translation>
    </message>
    <message>
        <source>path</source>
        <extracomment>app/scenes/proofs/augmenting_story</extracomment>
        <translation>camino</translation>
    </message>
    <message>
        <source>A tiling is found</source>
        <extracomment>app/scenes/proofs/augmenting_story</extracomment>
        <translation>Se encuentra un teselado</translation>
    </message>
    <message>
        <source>A greedy start lays %1, and paths add %2 more.</source>
        <extracomment>app/scenes/proofs/augmenting_story</extracomment>
        <translation>Un comienzo voraz coloca %1, y los caminos añaden %2 más.</translation>
    </message>
    <message>
        <source>A computer needs no luck: it lays dominoes anywhere, then mends the gaps.</source>
        <extracomment>app/scenes/proofs/augmenting_story</extracomment>
        <translation>Una computadora no necesita suerte: coloca dominós en cualquier sitio y luego arregla los huecos.</translation>
    </message>
    <message>
        <source>A computer needs no luck: it lays lozenges anywhere, then mends the gaps.</source>
        <extracomment>app/scenes/proofs/augmenting_story</extracomment>
        <translation>Una computadora no necesita suerte: coloca rombos en cualquier sitio y luego arregla los huecos.</translation>
    </message>
    <message>
        <source>Greedy start: each free cell takes its right or lower neighbor, if that is free.</source>
        <extracomment>app/scenes/proofs/augmenting_story</extracomment>
        <translation>Comienzo voraz: cada casilla libre toma a su vecina de la derecha o de abajo, si está libre.</translation>
    </message>
    <message>
        <source>A path runs from the gap at %1 along %2 to the gap at %3: an augmenting path.</source>
        <extracomment>app/scenes/proofs/augmenting_story</extracomment>
        <translation>Un camino va del hueco de %1, por %2, hasta el hueco de %3: es un camino de aumento.</translation>
    </message>
    <message>
        <source>Each domino on the path shifts by one cell, and one more fits.</source>
        <extracomment>app/scenes/proofs/augmenting_story</extracomment>
        <translation>Cada dominó del camino se desplaza una casilla, y cabe uno más.</translation>
    </message>
    <message>
        <source>Each triangle on the path takes its other neighbor there, and one more lozenge fits.</source>
        <extracomment>app/scenes/proofs/augmenting_story</extracomment>
        <translation>Cada triángulo del camino toma a su otro vecino en él, y cabe un rombo más.</translation>
    </message>
    <message>
        <source>No gap is left.</source>
        <extracomment>app/scenes/proofs/augmenting_story</extracomment>
        <translation>No queda ningún hueco.</translation>
    </message>
    <message>
        <source>No path joins the gaps that are left, so no more fit.</source>
        <extracomment>app/scenes/proofs/augmenting_story</extracomment>
        <translation>Ningún camino une los huecos que quedan, así que no caben más.</translation>
    </message>
    <message>
        <source>Color the cells like a chessboard. Wherever a domino lies, it covers one light and one dark cell.</source>
        <extracomment>app/scenes/proofs/counting_layer</extracomment>
        <translation>Colorea las casillas como en el ajedrez. Esté donde esté, un dominó cubre una casilla clara y una oscura.</translation>
    </message>
    <message>
        <source>Triangles point up or down. Wherever a lozenge lies, it covers one up and one down triangle.</source>
        <extracomment>app/scenes/proofs/counting_layer</extracomment>
        <translation>Los triángulos apuntan hacia arriba o hacia abajo. Esté donde esté, un rombo cubre uno de cada tipo.</translation>
    </message>
    <message>
        <source>Each domino covers two cells, so any number of dominoes cover an even number.</source>
        <extracomment>app/scenes/proofs/counting_layer</extracomment>
        <translation>Cada dominó cubre dos casillas, así que cualquier cantidad de dominós cubre un número par.</translation>
    </message>
    <message>
        <source>Each lozenge covers two triangles, so any number of lozenges cover an even number.</source>
        <extracomment>app/scenes/proofs/counting_layer</extracomment>
        <translation>Cada rombo cubre dos triángulos, así que cualquier cantidad de rombos cubre un número par.</translation>
    </message>
    <message>
        <source>%1 light</source>
        <extracomment>app/scenes/proofs/counting_layer</extracomment>
        <translation>claras: %1</translation>
    </message>
    <message>
        <source>%1 up</source>
        <extracomment>app/scenes/proofs/counting_layer</extracomment>
        <translation>arriba: %1</translation>
    </message>
    <message>
        <source>pointing up</source>
        <extracomment>app/scenes/proofs/counting_layer</extracomment>
        <translation>hacia arriba</translation>
    </message>
    <message>
        <source>%1 dark</source>
        <extracomment>app/scenes/proofs/counting_layer</extracomment>
        <translation>oscuras: %1</translation>
    </message>
    <message>
        <source>%1 down</source>
        <extracomment>app/scenes/proofs/counting_layer</extracomment>
        <translation>abajo: %1</translation>
    </message>
    <message>
        <source>pointing down</source>
        <extracomment>app/scenes/proofs/counting_layer</extracomment>
        <translation>hacia abajo</translation>
    </message>
    <message>
        <source>too many</source>
        <extracomment>app/scenes/proofs/counting_layer</extracomment>
        <translation>de más</translation>
    </message>
    <message>
        <source>missing</source>
        <extracomment>app/scenes/proofs/counting_layer</extracomment>
        <translation>falta</translation>
    </message>
    <message>
        <source>Forcing covers the board, so this is the only tiling.</source>
        <extracomment>app/scenes/proofs/forced_scene</extracomment>
        <translation>La cadena forzada cubre el tablero, así que este es el único teselado.</translation>
    </message>
    <message>
        <source>Dead end: cell %1 has no free neighbor, so no domino can cover it.</source>
        <extracomment>app/scenes/proofs/forced_scene</extracomment>
        <translation>Sin salida: la casilla %1 no tiene vecinas libres, así que ningún dominó puede cubrirla.</translation>
    </message>
    <message>
        <source>Dead end: cell %1 has no free neighbor, so no lozenge can cover it.</source>
        <extracomment>app/scenes/proofs/forced_scene</extracomment>
        <translation>Sin salida: la casilla %1 no tiene vecinas libres, así que ningún rombo puede cubrirla.</translation>
    </message>
    <message>
        <source>Nothing is forced yet: every free cell has a choice.</source>
        <extracomment>app/scenes/proofs/forced_scene</extracomment>
        <translation>Todavía no hay nada forzado: todas las casillas libres pueden elegir.</translation>
    </message>
    <message>
        <source>Forcing stalls after %1, with %2 left.</source>
        <extracomment>app/scenes/proofs/forced_scene</extracomment>
        <translation>La cadena se detiene tras %1, con %2 por cubrir.</translation>
    </message>
    <message>
        <source>chosen, with %1</source>
        <extracomment>app/scenes/proofs/forced_scene</extracomment>
        <translation>elegida, con %1</translation>
    </message>
    <message>
        <source>forced, with %1</source>
        <extracomment>app/scenes/proofs/forced_scene</extracomment>
        <translation>forzada, con %1</translation>
    </message>
    <message>
        <source>Step numbers</source>
        <extracomment>app/scenes/proofs/forcing_layer</extracomment>
        <translation>Números de paso</translation>
    </message>
    <message>
        <source>Number the forced dominoes, on the cell that forced each</source>
        <extracomment>app/scenes/proofs/forcing_layer</extracomment>
        <translation>Numerar los dominós forzados, en la casilla que forzó cada uno</translation>
    </message>
    <message>
        <source>Number the forced lozenges, on the cell that forced each</source>
        <extracomment>app/scenes/proofs/forcing_layer</extracomment>
        <translation>Numerar los rombos forzados, en la casilla que forzó cada uno</translation>
    </message>
    <message>
        <source>flat, from light</source>
        <extracomment>app/scenes/proofs/forcing_layer</extracomment>
        <translation>horizontal, desde clara</translation>
    </message>
    <message>
        <source>from dark</source>
        <extracomment>app/scenes/proofs/forcing_layer</extracomment>
        <translation>desde oscura</translation>
    </message>
    <message>
        <source>upright, from light</source>
        <extracomment>app/scenes/proofs/forcing_layer</extracomment>
        <translation>vertical, desde clara</translation>
    </message>
    <message>
        <source>wave 1</source>
        <extracomment>app/scenes/proofs/forcing_layer</extracomment>
        <translation>oleada 1</translation>
    </message>
    <message>
        <source>arc</source>
        <extracomment>app/scenes/proofs/gomory_story</extracomment>
        <translation>tramo</translation>
    </message>
    <message>
        <source>Gomory&apos;s cycle tiles it</source>
        <extracomment>app/scenes/proofs/gomory_story</extracomment>
        <translation>El ciclo de Gomory lo tesela</translation>
    </message>
    <message>
        <source>Colors alternate along the tour, so a dark and a light gap leave stretches of even length.</source>
        <extracomment>app/scenes/proofs/gomory_story</extracomment>
        <translation>Los colores se alternan a lo largo del recorrido, así que un hueco oscuro y uno claro dejan tramos de longitud par.</translation>
    </message>
    <message>
        <source>Can the rest be tiled, wherever the dark and the light gap are?</source>
        <extracomment>app/scenes/proofs/gomory_story</extracomment>
        <translation>¿Se puede teselar el resto, estén donde estén el hueco oscuro y el claro?</translation>
    </message>
    <message>
        <source>This closed tour visits every cell once. The gaps cut it into stretches of even length.</source>
        <extracomment>app/scenes/proofs/gomory_story</extracomment>
        <translation>Este recorrido cerrado pasa una vez por cada casilla. Los huecos lo cortan en tramos de longitud par.</translation>
    </message>
    <message>
        <source>Dominoes laid end to end fill each stretch exactly.</source>
        <extracomment>app/scenes/proofs/gomory_story</extracomment>
        <translation>Los dominós, puestos en fila, llenan exactamente cada tramo.</translation>
    </message>
    <message>
        <source>Stretch %1 has %2, so dominoes follow the tour with none left over.</source>
        <extracomment>app/scenes/proofs/gomory_story</extracomment>
        <translation>El tramo %1 tiene %2, así que los dominós siguen el recorrido sin que sobre nada.</translation>
    </message>
    <message>
        <source>the cell marked ▲ has no free neighbor at all</source>
        <extracomment>app/scenes/proofs/obstruction_layer</extracomment>
        <translation>la casilla marcada con ▲ no tiene ninguna vecina libre</translation>
    </message>
    <message>
        <source>the %1 cells marked ▲ have only %2 between them</source>
        <extracomment>app/scenes/proofs/obstruction_layer</extracomment>
        <translation>las %1 casillas marcadas con ▲ solo tienen %2 entre todas</translation>
    </message>
    <message numerus="yes">
        <source>%1 neighbors ○</source>
        <comment>%1 neighbor ○</comment>
        <extracomment>app/scenes/proofs/obstruction_layer</extracomment>
        <translation>
            <numerusform>%1 vecina ○</numerusform>
            <numerusform>%1 vecinas ○</numerusform>
        </translation>
    </message>
    <message>
        <source>crowded cells</source>
        <extracomment>app/scenes/proofs/obstruction_layer</extracomment>
        <translation>casillas apiñadas</translation>
    </message>
    <message>
        <source>their neighbors</source>
        <extracomment>app/scenes/proofs/obstruction_layer</extracomment>
        <translation>sus vecinas</translation>
    </message>
    <message>
        <source>Flip the cycle</source>
        <extracomment>app/scenes/proofs/proof_scene</extracomment>
        <translation>Deslizar el ciclo</translation>
    </message>
    <message>
        <source>Go from one tiling to the other</source>
        <extracomment>app/scenes/proofs/proof_scene</extracomment>
        <translation>Pasar de un teselado al otro</translation>
    </message>
    <message>
        <source>Cells forced next</source>
        <extracomment>app/scenes/proofs/proof_scene</extracomment>
        <translation>Próximas casillas forzadas</translation>
    </message>
    <message>
        <source>Ring each cell that has only one free neighbor</source>
        <extracomment>app/scenes/proofs/proof_scene</extracomment>
        <translation>Rodear cada casilla que tiene una sola vecina libre</translation>
    </message>
    <message>
        <source>What forced what</source>
        <extracomment>app/scenes/proofs/proof_scene</extracomment>
        <translation>Qué forzó qué</translation>
    </message>
    <message>
        <source>An arrow from each domino to the cell that it hemmed in</source>
        <extracomment>app/scenes/proofs/proof_scene</extracomment>
        <translation>Una flecha de cada dominó a la casilla que encerró</translation>
    </message>
    <message>
        <source>An arrow from each lozenge to the cell that it hemmed in</source>
        <extracomment>app/scenes/proofs/proof_scene</extracomment>
        <translation>Una flecha de cada rombo a la casilla que encerró</translation>
    </message>
    <message>
        <source>Dominoes in every tiling</source>
        <extracomment>app/scenes/proofs/proof_scene</extracomment>
        <translation>Dominós de todo teselado</translation>
    </message>
    <message>
        <source>Lozenges in every tiling</source>
        <extracomment>app/scenes/proofs/proof_scene</extracomment>
        <translation>Rombos de todo teselado</translation>
    </message>
    <message>
        <source>Shown in gray with an = sign, once forcing has stalled</source>
        <extracomment>app/scenes/proofs/proof_scene</extracomment>
        <translation>Se muestran en gris con un signo =, cuando la cadena se detiene</translation>
    </message>
    <message>
        <source>Pairs in no tiling</source>
        <extracomment>app/scenes/proofs/proof_scene</extracomment>
        <translation>Pares de ningún teselado</translation>
    </message>
    <message>
        <source>A wall between neighbors that are never one domino</source>
        <extracomment>app/scenes/proofs/proof_scene</extracomment>
        <translation>Una pared entre las vecinas que nunca forman un dominó</translation>
    </message>
    <message>
        <source>A wall between neighbors that are never one lozenge</source>
        <extracomment>app/scenes/proofs/proof_scene</extracomment>
        <translation>Una pared entre las vecinas que nunca forman un rombo</translation>
    </message>
    <message>
        <source>Wave</source>
        <extracomment>app/scenes/proofs/proof_scene</extracomment>
        <translation>Oleada</translation>
    </message>
    <message>
        <source>Orientation</source>
        <extracomment>app/scenes/proofs/proof_scene</extracomment>
        <translation>Orientación</translation>
    </message>
    <message>
        <source>Direction and parity</source>
        <extracomment>app/scenes/proofs/proof_scene</extracomment>
        <translation>Dirección y paridad</translation>
    </message>
    <message>
        <source>Color by</source>
        <extracomment>app/scenes/proofs/proof_scene</extracomment>
        <translation>Colorear por</translation>
    </message>
    <message>
        <source>What the color of a forced domino stands for</source>
        <extracomment>app/scenes/proofs/proof_scene</extracomment>
        <translation>Qué indica el color de un dominó forzado</translation>
    </message>
    <message>
        <source>What the color of a forced lozenge stands for</source>
        <extracomment>app/scenes/proofs/proof_scene</extracomment>
        <translation>Qué indica el color de un rombo forzado</translation>
    </message>
    <message>
        <source>Cell %1 must pair with %2. Every domino was forced, so this is the only tiling.</source>
        <extracomment>app/scenes/proofs/proof_scene</extracomment>
        <translation>La casilla %1 debe emparejarse con %2. Todos los dominós estaban forzados, así que este es el único teselado.</translation>
    </message>
    <message>
        <source>Cell %1 must pair with %2. Every lozenge was forced, so this is the only tiling.</source>
        <extracomment>app/scenes/proofs/proof_scene</extracomment>
        <translation>La casilla %1 debe emparejarse con %2. Todos los rombos estaban forzados, así que este es el único teselado.</translation>
    </message>
    <message>
        <source>No cell is free, so there is nothing to add.</source>
        <extracomment>app/scenes/proofs/proof_scene</extracomment>
        <translation>No hay casillas libres, así que no hay nada que añadir.</translation>
    </message>
    <message>
        <source>A cell with only one free neighbor has no choice. Can you see one?</source>
        <extracomment>app/scenes/proofs/proof_scene</extracomment>
        <translation>Una casilla con una sola vecina libre no tiene elección. ¿Ves alguna?</translation>
    </message>
    <message numerus="yes">
        <source>Can dominoes cover these %1 cells?</source>
        <comment>Can dominoes cover this %1 cell?</comment>
        <extracomment>app/scenes/proofs/proof_scene</extracomment>
        <translation>
            <numerusform>¿Se puede cubrir con dominós esta casilla?</numerusform>
            <numerusform>¿Se pueden cubrir con dominós estas %1 casillas?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Can lozenges cover these %1 cells?</source>
        <comment>Can lozenges cover this %1 cell?</comment>
        <extracomment>app/scenes/proofs/proof_scene</extracomment>
        <translation>
            <numerusform>¿Se puede cubrir con rombos esta casilla?</numerusform>
            <numerusform>¿Se pueden cubrir con rombos estas %1 casillas?</numerusform>
        </translation>
    </message>
    <message>
        <source>Forcing stalls: every free cell has a choice. So there is no tiling or there are many, but not just one.</source>
        <extracomment>app/scenes/proofs/proof_scene</extracomment>
        <translation>La cadena se detiene: todas las casillas libres pueden elegir. Así que no hay teselado o hay varios, pero no uno solo.</translation>
    </message>
    <message>
        <source>No tiling. %1</source>
        <extracomment>app/scenes/proofs/proof_scene</extracomment>
        <translation>Sin teselado. %1</translation>
    </message>
    <message>
        <source>The most that fit is %1, with %2 left over.</source>
        <extracomment>app/scenes/proofs/proof_scene</extracomment>
        <translation>El máximo que cabe es %1, con %2 sin cubrir.</translation>
    </message>
    <message>
        <source>No tiling: %1.</source>
        <extracomment>app/scenes/proofs/proof_scene</extracomment>
        <translation>Sin teselado: %1.</translation>
    </message>
    <message>
        <source>Here is one way to finish the tiling.</source>
        <extracomment>app/scenes/proofs/proof_scene</extracomment>
        <translation>Esta es una manera de terminar el teselado.</translation>
    </message>
    <message>
        <source>These %1 lie end to end on a cycle, so each can slide along it by one cell.</source>
        <extracomment>app/scenes/proofs/proof_scene</extracomment>
        <translation>Estos %1 están en fila sobre un ciclo, así que cada uno puede deslizarse una casilla por él.</translation>
    </message>
    <message>
        <source>These %1 lie on a cycle, so each triangle can take its other neighbor along it instead.</source>
        <extracomment>app/scenes/proofs/proof_scene</extracomment>
        <translation>Estos %1 están sobre un ciclo, así que cada triángulo puede tomar a su otro vecino en él.</translation>
    </message>
    <message>
        <source>Sliding the dominoes along the cycle gives a second tiling. The dashes show the other one.</source>
        <extracomment>app/scenes/proofs/proof_scene</extracomment>
        <translation>Al deslizar los dominós por el ciclo sale un segundo teselado. Los trazos muestran el otro.</translation>
    </message>
    <message>
        <source>Changing partners all along the cycle gives a second tiling. The dashes show the other one.</source>
        <extracomment>app/scenes/proofs/proof_scene</extracomment>
        <translation>Al cambiar de pareja por todo el ciclo sale un segundo teselado. Los trazos muestran el otro.</translation>
    </message>
    <message>
        <source>left over</source>
        <extracomment>app/scenes/proofs/proof_scene</extracomment>
        <translation>sin cubrir</translation>
    </message>
    <message>
        <source>= in every tiling</source>
        <extracomment>app/scenes/proofs/proof_scene</extracomment>
        <translation>= en todo teselado</translation>
    </message>
    <message>
        <source>the other tiling</source>
        <extracomment>app/scenes/proofs/proof_scene</extracomment>
        <translation>el otro teselado</translation>
    </message>
    <message>
        <source>forced at step %1, in wave %2</source>
        <extracomment>app/scenes/proofs/proof_scene</extracomment>
        <translation>forzada en el paso %1, en la oleada %2</translation>
    </message>
    <message>
        <source>The next term</source>
        <extracomment>app/scenes/recurrence/guess_story</extracomment>
        <translation>El término siguiente</translation>
    </message>
    <message>
        <source>The recurrence</source>
        <extracomment>app/scenes/recurrence/guess_story</extracomment>
        <translation>La recurrencia</translation>
    </message>
    <message>
        <source>Find</source>
        <extracomment>app/scenes/recurrence/guess_story</extracomment>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>What to work out</source>
        <extracomment>app/scenes/recurrence/guess_story</extracomment>
        <translation>Qué hay que calcular</translation>
    </message>
    <message>
        <source>Your turn</source>
        <extracomment>app/scenes/recurrence/guess_story</extracomment>
        <translation>Te toca</translation>
    </message>
    <message>
        <source>Right!</source>
        <extracomment>app/scenes/recurrence/guess_story</extracomment>
        <translation>¡Correcto!</translation>
    </message>
    <message>
        <source>Not yet</source>
        <extracomment>app/scenes/recurrence/guess_story</extracomment>
        <translation>Todavía no</translation>
    </message>
    <message>
        <source>What is a(%1)?</source>
        <extracomment>app/scenes/recurrence/guess_story</extracomment>
        <translation>¿Cuánto vale a(%1)?</translation>
    </message>
    <message>
        <source>Split on how the left end is covered, or look for a rule in the table.</source>
        <extracomment>app/scenes/recurrence/guess_story</extracomment>
        <translation>Separa según cómo se cubre el extremo izquierdo, o busca una regla en la tabla.</translation>
    </message>
    <message>
        <source>The number that this value is multiplied by</source>
        <extracomment>app/scenes/recurrence/guess_story</extracomment>
        <translation>El número por el que se multiplica este valor</translation>
    </message>
    <message>
        <source>yours</source>
        <extracomment>app/scenes/recurrence/guess_story</extracomment>
        <translation>lo tuyo</translation>
    </message>
    <message>
        <source>Which whole number goes in the box?</source>
        <extracomment>app/scenes/recurrence/guess_story</extracomment>
        <translation>¿Qué número entero va en el recuadro?</translation>
    </message>
    <message>
        <source>Which whole numbers go in the boxes? They may be negative or 0.</source>
        <extracomment>app/scenes/recurrence/guess_story</extracomment>
        <translation>¿Qué números enteros van en los recuadros? Pueden ser negativos o 0.</translation>
    </message>
    <message>
        <source>Set the numbers, so that the rule gives every value of the table.</source>
        <extracomment>app/scenes/recurrence/guess_story</extracomment>
        <translation>Ajusta los números para que la regla dé todos los valores de la tabla.</translation>
    </message>
    <message>
        <source>no strip of this height has a tiling</source>
        <extracomment>app/scenes/recurrence/guess_story</extracomment>
        <translation>ninguna franja de esta altura tiene teselado</translation>
    </message>
    <message numerus="yes">
        <source>%1 ragged ends in all.</source>
        <comment>%1 ragged end in all.</comment>
        <extracomment>app/scenes/recurrence/recurrence_story</extracomment>
        <translation>
            <numerusform>%1 extremo irregular en total.</numerusform>
            <numerusform>%1 extremos irregulares en total.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %1 more ways.</source>
        <comment>And %1 more way.</comment>
        <extracomment>app/scenes/recurrence/recurrence_story</extracomment>
        <translation>
            <numerusform>Y %1 manera más.</numerusform>
            <numerusform>Y %1 maneras más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Values</source>
        <extracomment>app/scenes/recurrence/recurrence_story</extracomment>
        <translation>Valores</translation>
    </message>
    <message>
        <source>The table has at most so many</source>
        <extracomment>app/scenes/recurrence/recurrence_story</extracomment>
        <translation>La tabla tiene como máximo estos</translation>
    </message>
    <message>
        <source>equation</source>
        <extracomment>app/scenes/recurrence/recurrence_story</extracomment>
        <translation>ecuación</translation>
    </message>
    <message>
        <source>No length has a tiling</source>
        <extracomment>app/scenes/recurrence/recurrence_story</extracomment>
        <translation>Ninguna longitud tiene teselado</translation>
    </message>
    <message>
        <source>A recurrence of order %1</source>
        <extracomment>app/scenes/recurrence/recurrence_story</extracomment>
        <translation>Una recurrencia de orden %1</translation>
    </message>
    <message>
        <source>Proved for every n from %1 on.</source>
        <extracomment>app/scenes/recurrence/recurrence_story</extracomment>
        <translation>Demostrada para todo n desde %1.</translation>
    </message>
    <message>
        <source>The height of the strip</source>
        <extracomment>app/scenes/recurrence/strip_scene</extracomment>
        <translation>La altura de la franja</translation>
    </message>
    <message>
        <source>%1 of the %2 cases</source>
        <extracomment>app/scenes/sizes/refusal_pictures</extracomment>
        <translation>%1 de los %2 casos</translation>
    </message>
    <message>
        <source>The board may go on where it is gray.</source>
        <extracomment>app/scenes/sizes/refusal_pictures</extracomment>
        <translation>El tablero puede seguir por la zona gris.</translation>
    </message>
    <message>
        <source>Only a part of the board is shown.</source>
        <extracomment>app/scenes/sizes/refusal_pictures</extracomment>
        <translation>Solo se muestra una parte del tablero.</translation>
    </message>
    <message>
        <source>Not even the first lines can be covered.</source>
        <extracomment>app/scenes/sizes/refusal_pictures</extracomment>
        <translation>Ni siquiera se pueden cubrir las primeras líneas.</translation>
    </message>
    <message>
        <source>What can stick out past length %1</source>
        <extracomment>app/scenes/sizes/refusal_pictures</extracomment>
        <translation>Lo que puede sobresalir de la longitud %1</translation>
    </message>
    <message>
        <source>%1 of the %2 ways</source>
        <extracomment>app/scenes/sizes/refusal_pictures</extracomment>
        <translation>%1 de las %2 maneras</translation>
    </message>
    <message>
        <source>The outlined row is repeated.</source>
        <extracomment>app/scenes/sizes/rule_picture</extracomment>
        <translation>Se repite la fila resaltada.</translation>
    </message>
    <message>
        <source>The outlined column is repeated.</source>
        <extracomment>app/scenes/sizes/rule_picture</extracomment>
        <translation>Se repite la columna resaltada.</translation>
    </message>
    <message>
        <source>The outlined lines are repeated.</source>
        <extracomment>app/scenes/sizes/rule_picture</extracomment>
        <translation>Se repiten las líneas resaltadas.</translation>
    </message>
    <message>
        <source>Both lines are repeated equally often.</source>
        <extracomment>app/scenes/sizes/rule_picture</extracomment>
        <translation>Las dos líneas se repiten las mismas veces.</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <extracomment>app/scenes/sizes/rule_picture</extracomment>
        <translation>De %1 a %2</translation>
    </message>
    <message>
        <source>Not proved</source>
        <extracomment>app/scenes/sizes/rule_picture</extracomment>
        <translation>Sin demostrar</translation>
    </message>
    <message>
        <source>Rows: %1 = %2 + %3 × %4</source>
        <extracomment>app/scenes/sizes/rule_picture</extracomment>
        <translation>Filas: %1 = %2 + %3 × %4</translation>
    </message>
    <message>
        <source>Columns: %1 = %2 + %3 × %4</source>
        <extracomment>app/scenes/sizes/rule_picture</extracomment>
        <translation>Columnas: %1 = %2 + %3 × %4</translation>
    </message>
    <message>
        <source>%1, with only a few of the copies</source>
        <extracomment>app/scenes/sizes/rule_picture</extracomment>
        <translation>%1, con solo algunas de las copias</translation>
    </message>
    <message>
        <source>%1 fails as %2 does</source>
        <extracomment>app/scenes/sizes/rule_picture</extracomment>
        <translation>%1 falla igual que %2</translation>
    </message>
    <message>
        <source>Show the rule</source>
        <extracomment>app/scenes/sizes/ruled_board_scene</extracomment>
        <translation>Ver la regla</translation>
    </message>
    <message>
        <source>It holds for a whole class of sizes</source>
        <extracomment>app/scenes/sizes/ruled_board_scene</extracomment>
        <translation>Vale para toda una clase de tamaños</translation>
    </message>
    <message>
        <source>The table fills as the sizes are settled.</source>
        <extracomment>app/scenes/sizes/shape_sizes_story</extracomment>
        <translation>La tabla se llena a medida que se deciden los tamaños.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <extracomment>app/scenes/sizes/shape_sizes_story</extracomment>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Shape</source>
        <extracomment>app/scenes/sizes/shape_sizes_story</extracomment>
        <translation>Forma</translation>
    </message>
    <message>
        <source>The shape whose sizes are tried</source>
        <extracomment>app/scenes/sizes/shape_sizes_story</extracomment>
        <translation>La forma cuyos tamaños se prueban</translation>
    </message>
    <message>
        <source>Or click it in the table</source>
        <extracomment>app/scenes/sizes/shape_sizes_story</extracomment>
        <translation>O haz clic en la tabla</translation>
    </message>
    <message>
        <source>Show M</source>
        <extracomment>app/scenes/sizes/shape_sizes_story</extracomment>
        <translation>Ver M</translation>
    </message>
    <message>
        <source>Show N</source>
        <extracomment>app/scenes/sizes/shape_sizes_story</extracomment>
        <translation>Ver N</translation>
    </message>
    <message>
        <source>Open this size as a board</source>
        <extracomment>app/scenes/sizes/shape_sizes_story</extracomment>
        <translation>Abrir este tamaño</translation>
    </message>
    <message>
        <source>See all of it, cell by cell</source>
        <extracomment>app/scenes/sizes/shape_sizes_story</extracomment>
        <translation>Verlo entero como tablero, casilla por casilla</translation>
    </message>
    <message>
        <source>a first tiling</source>
        <extracomment>app/scenes/sizes/size_table</extracomment>
        <translation>un teselado inicial</translation>
    </message>
    <message>
        <source>grown from a smaller one</source>
        <extracomment>app/scenes/sizes/size_table</extracomment>
        <translation>crece de uno menor</translation>
    </message>
    <message>
        <source>no: the area</source>
        <extracomment>app/scenes/sizes/size_table</extracomment>
        <translation>no: el área</translation>
    </message>
    <message>
        <source>no: a coloring</source>
        <extracomment>app/scenes/sizes/size_table</extracomment>
        <translation>no: una coloración</translation>
    </message>
    <message>
        <source>no: cases</source>
        <extracomment>app/scenes/sizes/size_table</extracomment>
        <translation>no: casos</translation>
    </message>
    <message>
        <source>no: the ends stay ragged</source>
        <extracomment>app/scenes/sizes/size_table</extracomment>
        <translation>no: extremos irregulares</translation>
    </message>
    <message>
        <source>none seen, not proved</source>
        <extracomment>app/scenes/sizes/size_table</extracomment>
        <translation>no visto, sin demostrar</translation>
    </message>
    <message>
        <source>open</source>
        <extracomment>app/scenes/sizes/size_table</extracomment>
        <translation>abierto</translation>
    </message>
    <message>
        <source>Grow</source>
        <extracomment>app/scenes/sizes/sizes_story</extracomment>
        <translation>Crecer</translation>
    </message>
    <message>
        <source>Which lines of the board are repeated</source>
        <extracomment>app/scenes/sizes/sizes_story</extracomment>
        <translation>Qué líneas del tablero se repiten</translation>
    </message>
    <message>
        <source>Both ways</source>
        <extracomment>app/scenes/sizes/sizes_story</extracomment>
        <translation>En ambos sentidos</translation>
    </message>
    <message>
        <source>As a square</source>
        <extracomment>app/scenes/sizes/sizes_story</extracomment>
        <translation>Como cuadrado</translation>
    </message>
    <message>
        <source>Repeat row</source>
        <extracomment>app/scenes/sizes/sizes_story</extracomment>
        <translation>Repetir la fila</translation>
    </message>
    <message>
        <source>Or click it in the picture</source>
        <extracomment>app/scenes/sizes/sizes_story</extracomment>
        <translation>O haz clic en ella en el dibujo</translation>
    </message>
    <message>
        <source>Repeat column</source>
        <extracomment>app/scenes/sizes/sizes_story</extracomment>
        <translation>Repetir la columna</translation>
    </message>
    <message>
        <source>middle</source>
        <extracomment>app/scenes/sizes/sizes_story</extracomment>
        <translation>central</translation>
    </message>
    <message>
        <source>pick a size first</source>
        <extracomment>app/scenes/sizes/sizes_story</extracomment>
        <translation>elige primero un tamaño</translation>
    </message>
    <message>
        <source>class</source>
        <extracomment>app/scenes/sizes/sizes_story</extracomment>
        <translation>clase</translation>
    </message>
    <message>
        <source>%1: yes. %2</source>
        <extracomment>app/scenes/sizes/sizes_story</extracomment>
        <translation>%1: sí. %2</translation>
    </message>
    <message>
        <source>%1: no. %2</source>
        <extracomment>app/scenes/sizes/sizes_story</extracomment>
        <translation>%1: no. %2</translation>
    </message>
    <message>
        <source>There is no such size: the smallest is %1.</source>
        <extracomment>app/scenes/sizes/sizes_story</extracomment>
        <translation>Ese tamaño no existe: el menor es %1.</translation>
    </message>
    <message>
        <source>Which sizes can be tiled? Click one in the table, or play the proof.</source>
        <extracomment>app/scenes/sizes/sizes_story</extracomment>
        <translation>¿Qué tamaños se pueden teselar? Haz clic en uno de la tabla o reproduce la demostración.</translation>
    </message>
    <message>
        <source>Which sizes can be tiled?</source>
        <extracomment>app/scenes/sizes/sizes_story</extracomment>
        <translation>¿Qué tamaños se pueden teselar?</translation>
    </message>
    <message>
        <source>Type any size, such as 2013</source>
        <extracomment>app/scenes/sizes/sizes_story</extracomment>
        <translation>Escribe cualquier tamaño, como 2013</translation>
    </message>
    <message>
        <source>Select</source>
        <extracomment>app/tools/annotating</extracomment>
        <translation>Seleccionar</translation>
    </message>
    <message>
        <source>Drag an annotation to move it. A double click changes it, and Delete removes it</source>
        <extracomment>app/tools/annotating</extracomment>
        <translation>Arrastra una anotación para moverla. Con doble clic se cambia, y con Supr se elimina</translation>
    </message>
    <message>
        <source>Text</source>
        <extracomment>app/tools/annotating</extracomment>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Drag from a cell or cube to where the words should stand</source>
        <extracomment>app/tools/annotating</extracomment>
        <translation>Arrastra desde una casilla o un cubo hasta donde deba ir el texto</translation>
    </message>
    <message>
        <source>Label</source>
        <extracomment>app/tools/annotating</extracomment>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>Click a cell or cube to write on it</source>
        <extracomment>app/tools/annotating</extracomment>
        <translation>Haz clic en una casilla o un cubo para escribir encima</translation>
    </message>
    <message>
        <source>Arrow</source>
        <extracomment>app/tools/annotating</extracomment>
        <translation>Flecha</translation>
    </message>
    <message>
        <source>Drag from one cell or cube to another</source>
        <extracomment>app/tools/annotating</extracomment>
        <translation>Arrastra de una casilla o un cubo a otro</translation>
    </message>
    <message>
        <source>Outline</source>
        <extracomment>app/tools/annotating</extracomment>
        <translation>Contorno</translation>
    </message>
    <message>
        <source>Drag over cells to outline them. A drag from inside adds cells, and a click takes one out</source>
        <extracomment>app/tools/annotating</extracomment>
        <translation>Arrastra sobre casillas para rodearlas. Arrastrar desde dentro añade casillas, y un clic quita una</translation>
    </message>
    <message>
        <source>Tint</source>
        <extracomment>app/tools/annotating</extracomment>
        <translation>Tinte</translation>
    </message>
    <message>
        <source>Drag over cells to tint them. A drag from inside adds cells, and a click takes one out</source>
        <extracomment>app/tools/annotating</extracomment>
        <translation>Arrastra sobre casillas para teñirlas. Arrastrar desde dentro añade casillas, y un clic quita una</translation>
    </message>
    <message>
        <source>Drag over cells to color them, and again to make them plain</source>
        <extracomment>app/tools/color</extracomment>
        <translation>Arrastra sobre casillas para colorearlas, y otra vez para dejarlas en blanco</translation>
    </message>
    <message>
        <source>Eraser</source>
        <extracomment>app/tools/eraser</extracomment>
        <translation>Goma</translation>
    </message>
    <message>
        <source>Free cells and lift what lies on them</source>
        <extracomment>app/tools/eraser</extracomment>
        <translation>Liberar casillas y quitar lo que haya encima</translation>
    </message>
    <message>
        <source>Fill</source>
        <extracomment>app/tools/fill</extracomment>
        <translation>Rellenar</translation>
    </message>
    <message>
        <source>Block or free a whole connected area</source>
        <extracomment>app/tools/fill</extracomment>
        <translation>Bloquear o liberar toda una zona conexa</translation>
    </message>
    <message>
        <source>Drag across two cells to lay a lozenge. Click a lozenge to lift it</source>
        <extracomment>app/tools/lay</extracomment>
        <translation>Arrastra sobre dos casillas para colocar un rombo. Haz clic en un rombo para quitarlo</translation>
    </message>
    <message>
        <source>Drag across two cells to lay a domino. Click a domino to lift it</source>
        <extracomment>app/tools/lay</extracomment>
        <translation>Arrastra sobre dos casillas para colocar un dominó. Haz clic en un dominó para quitarlo</translation>
    </message>
    <message>
        <source>Click to lay the piece in hand, or to lift one</source>
        <extracomment>app/tools/lay</extracomment>
        <translation>Haz clic para colocar la pieza elegida o para quitar una</translation>
    </message>
    <message>
        <source>Click on a layer or against a face to lay the piece in hand; with Shift, a click on the solid lifts one. T, X and Y turn it</source>
        <extracomment>app/tools/lay</extracomment>
        <translation>Haz clic en una capa o contra una cara para colocar la pieza elegida; con Mayús, un clic en el sólido quita una. T, X e Y la giran</translation>
    </message>
    <message>
        <source>Click to lay the piece in hand, or to lift one. T turns it and X flips it</source>
        <extracomment>app/tools/lay</extracomment>
        <translation>Haz clic para colocar la pieza elegida o para quitar una. T la gira y X la voltea</translation>
    </message>
    <message>
        <source>Click to lay the piece in hand, or to lift one. T turns it</source>
        <extracomment>app/tools/lay</extracomment>
        <translation>Haz clic para colocar la pieza elegida o para quitar una. T la gira</translation>
    </message>
    <message>
        <source>Lay a piece, or lift one</source>
        <extracomment>app/tools/lay</extracomment>
        <translation>Colocar o quitar una pieza</translation>
    </message>
    <message>
        <source>Click a cell to mark it, and again to take the mark off</source>
        <extracomment>app/tools/mark</extracomment>
        <translation>Haz clic en una casilla para marcarla, y otra vez para quitar la marca</translation>
    </message>
    <message>
        <source>Click a half to paint it white, again for black, and again for bare</source>
        <extracomment>app/tools/paint</extracomment>
        <translation>Haz clic en una mitad para pintarla de blanco, otra vez para el negro y otra para despintarla</translation>
    </message>
    <message>
        <source>Slide a piece</source>
        <extracomment>app/tools/probe</extracomment>
        <translation>Deslizar una pieza</translation>
    </message>
    <message>
        <source>Drag the piece around and watch its count</source>
        <extracomment>app/tools/probe</extracomment>
        <translation>Arrastra la pieza y observa su recuento</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <extracomment>app/tools/rectangle</extracomment>
        <translation>Rectángulo</translation>
    </message>
    <message>
        <source>Block or free all cells between two corners</source>
        <extracomment>app/tools/rectangle</extracomment>
        <translation>Bloquear o liberar todas las casillas entre dos esquinas</translation>
    </message>
    <message>
        <source>Pointer</source>
        <extracomment>app/tools/tools</extracomment>
        <translation>Puntero</translation>
    </message>
    <message>
        <source>Drag to move the view</source>
        <extracomment>app/tools/tools</extracomment>
        <translation>Arrastra para mover la vista</translation>
    </message>
    <message>
        <source>Cases</source>
        <extracomment>app/ui/answer/answer_lists</extracomment>
        <translation>Casos</translation>
    </message>
    <message>
        <source>Each case with its verdict</source>
        <extracomment>app/ui/answer/answer_lists</extracomment>
        <translation>Cada caso con su veredicto</translation>
    </message>
    <message>
        <source>Faults</source>
        <extracomment>app/ui/answer/answer_lists</extracomment>
        <translation>Fallos</translation>
    </message>
    <message>
        <source>Click a fault to go to it</source>
        <extracomment>app/ui/answer/answer_lists</extracomment>
        <translation>Haz clic en un fallo para ir a él</translation>
    </message>
    <message>
        <source>The answer&apos;s text; click the picture to find a line</source>
        <extracomment>app/ui/answer/answer_lists</extracomment>
        <translation>El texto de la respuesta; haz clic en el dibujo para encontrar una línea</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <extracomment>app/ui/answer/answer_lists</extracomment>
        <translation>Línea %1: %2</translation>
    </message>
    <message>
        <source>Input</source>
        <extracomment>app/ui/answer/answer_session</extracomment>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Forget</source>
        <extracomment>app/ui/answer/answer_session</extracomment>
        <translation>Olvidar</translation>
    </message>
    <message>
        <source>Judge the answer without an input</source>
        <extracomment>app/ui/answer/answer_session</extracomment>
        <translation>Juzgar la respuesta sin una entrada</translation>
    </message>
    <message>
        <source>Reload when the file changes</source>
        <extracomment>app/ui/answer/answer_session</extracomment>
        <translation>Recargar si cambia el archivo</translation>
    </message>
    <message>
        <source>Watch the file</source>
        <extracomment>app/ui/answer/answer_session</extracomment>
        <translation>Vigilar el archivo</translation>
    </message>
    <message>
        <source>Edit, run, look: the view follows your program&apos;s output</source>
        <extracomment>app/ui/answer/answer_session</extracomment>
        <translation>Edita, ejecuta, mira: la vista sigue la salida de tu programa</translation>
    </message>
    <message>
        <source>&amp;Watch the answer&apos;s file</source>
        <extracomment>app/ui/answer/answer_session</extracomment>
        <translation>&amp;Vigilar el archivo de la respuesta</translation>
    </message>
    <message>
        <source>Reading</source>
        <extracomment>app/ui/answer/answer_session</extracomment>
        <translation>Leyendo</translation>
    </message>
    <message>
        <source>There is no text in it.</source>
        <extracomment>app/ui/answer/answer_session</extracomment>
        <translation>No contiene texto.</translation>
    </message>
    <message>
        <source>Open…</source>
        <extracomment>app/ui/answer/answer_session</extracomment>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Open the input</source>
        <extracomment>app/ui/answer/answer_session</extracomment>
        <translation>Abrir la entrada</translation>
    </message>
    <message>
        <source>Open the answer</source>
        <extracomment>app/ui/answer/answer_session</extracomment>
        <translation>Abrir la respuesta</translation>
    </message>
    <message>
        <source>Paste</source>
        <extracomment>app/ui/answer/answer_session</extracomment>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Paste the input</source>
        <extracomment>app/ui/answer/answer_session</extracomment>
        <translation>Pegar la entrada</translation>
    </message>
    <message>
        <source>Paste the answer</source>
        <extracomment>app/ui/answer/answer_session</extracomment>
        <translation>Pegar la respuesta</translation>
    </message>
    <message>
        <source>The clipboard holds no text.</source>
        <extracomment>app/ui/answer/answer_session</extracomment>
        <translation>El portapapeles no contiene texto.</translation>
    </message>
    <message>
        <source>the example&apos;s</source>
        <extracomment>app/ui/answer/answer_session</extracomment>
        <translation>la del ejemplo</translation>
    </message>
    <message>
        <source>in the document</source>
        <extracomment>app/ui/answer/answer_session</extracomment>
        <translation>en el documento</translation>
    </message>
    <message>
        <source>That is the input. Now open, paste or drop the answer.</source>
        <extracomment>app/ui/answer/answer_session</extracomment>
        <translation>Esa es la entrada. Ahora abre, pega o suelta la respuesta.</translation>
    </message>
    <message>
        <source>this is not a judge input of %1</source>
        <extracomment>app/ui/answer/answer_session</extracomment>
        <translation>esto no es una entrada de juez de %1</translation>
    </message>
    <message>
        <source>Checking</source>
        <extracomment>app/ui/answer/answer_session</extracomment>
        <translation>Comprobando</translation>
    </message>
    <message>
        <source>Pasted answer</source>
        <extracomment>app/ui/answer/answer_session</extracomment>
        <translation>Respuesta pegada</translation>
    </message>
    <message>
        <source>Line %1: %2.</source>
        <extracomment>app/ui/answer/answer_session</extracomment>
        <translation>Línea %1: %2.</translation>
    </message>
    <message>
        <source>The picture is of an earlier answer.</source>
        <extracomment>app/ui/answer/answer_watcher</extracomment>
        <translation>El dibujo es de una respuesta anterior.</translation>
    </message>
    <message>
        <source>Reloaded %1</source>
        <extracomment>app/ui/answer/answer_watcher</extracomment>
        <translation>Se recargó %1</translation>
    </message>
    <message>
        <source>Reloading</source>
        <extracomment>app/ui/answer/answer_watcher</extracomment>
        <translation>Recargando</translation>
    </message>
    <message>
        <source>The file cannot be judged just now (%1). This is the last answer that could be.</source>
        <extracomment>app/ui/answer/answer_watcher</extracomment>
        <translation>Ahora mismo no se puede juzgar el archivo (%1). Esta es la última respuesta que sí se pudo.</translation>
    </message>
    <message>
        <source>The file ends early, and may still be being written. This is the answer from before.</source>
        <extracomment>app/ui/answer/answer_watcher</extracomment>
        <translation>El archivo termina antes de tiempo y quizá aún se esté escribiendo. Esta es la respuesta anterior.</translation>
    </message>
    <message>
        <source>Show it anyway</source>
        <extracomment>app/ui/answer/answer_watcher</extracomment>
        <translation>Mostrarlo igualmente</translation>
    </message>
    <message>
        <source>Tick each answer that is right.</source>
        <extracomment>app/ui/authoring/choice_editor</extracomment>
        <translation>Marca cada respuesta correcta.</translation>
    </message>
    <message>
        <source>Answer %1 is right</source>
        <extracomment>app/ui/authoring/choice_editor</extracomment>
        <translation>La respuesta %1 es correcta</translation>
    </message>
    <message>
        <source>This answer is right</source>
        <extracomment>app/ui/authoring/choice_editor</extracomment>
        <translation>Esta respuesta es correcta</translation>
    </message>
    <message>
        <source>Answer %1</source>
        <extracomment>app/ui/authoring/choice_editor</extracomment>
        <translation>Respuesta %1</translation>
    </message>
    <message>
        <source>What the student can pick</source>
        <extracomment>app/ui/authoring/choice_editor</extracomment>
        <translation>Lo que el alumno puede elegir</translation>
    </message>
    <message>
        <source>Reply %1</source>
        <extracomment>app/ui/authoring/choice_editor</extracomment>
        <translation>Réplica %1</translation>
    </message>
    <message>
        <source>What a student who picks it is told</source>
        <extracomment>app/ui/authoring/choice_editor</extracomment>
        <translation>Lo que se le dice al alumno que la elige</translation>
    </message>
    <message>
        <source>Your reply to it, if any</source>
        <extracomment>app/ui/authoring/choice_editor</extracomment>
        <translation>Tu réplica, si quieres</translation>
    </message>
    <message>
        <source>Solving…</source>
        <extracomment>app/ui/authoring/lesson_editor</extracomment>
        <translation>Resolviendo…</translation>
    </message>
    <message>
        <source>Not solved</source>
        <extracomment>app/ui/authoring/lesson_editor</extracomment>
        <translation>Sin resolver</translation>
    </message>
    <message>
        <source>It will be when a student needs it.</source>
        <extracomment>app/ui/authoring/lesson_editor</extracomment>
        <translation>Se resolverá cuando un alumno lo necesite.</translation>
    </message>
    <message>
        <source>This task cannot be done</source>
        <extracomment>app/ui/authoring/lesson_editor</extracomment>
        <translation>Esta tarea no se puede hacer</translation>
    </message>
    <message>
        <source>It can be done</source>
        <extracomment>app/ui/authoring/lesson_editor</extracomment>
        <translation>Se puede hacer</translation>
    </message>
    <message>
        <source>Every right answer counts.</source>
        <extracomment>app/ui/authoring/lesson_editor</extracomment>
        <translation>Vale cualquier respuesta correcta.</translation>
    </message>
    <message>
        <source>New page</source>
        <extracomment>app/ui/authoring/lesson_editor</extracomment>
        <translation>Nueva página</translation>
    </message>
    <message>
        <source>Duplicate the page</source>
        <extracomment>app/ui/authoring/lesson_editor</extracomment>
        <translation>Duplicar la página</translation>
    </message>
    <message>
        <source>Remove the page</source>
        <extracomment>app/ui/authoring/lesson_editor</extracomment>
        <translation>Eliminar la página</translation>
    </message>
    <message>
        <source>My lesson</source>
        <extracomment>app/ui/authoring/lesson_editor</extracomment>
        <translation>Mi lección</translation>
    </message>
    <message>
        <source>Move the page</source>
        <extracomment>app/ui/authoring/lesson_editor</extracomment>
        <translation>Mover la página</translation>
    </message>
    <message>
        <source>Add a page</source>
        <extracomment>app/ui/authoring/lesson_editor</extracomment>
        <translation>Añadir una página</translation>
    </message>
    <message>
        <source>Question</source>
        <extracomment>app/ui/authoring/page_bar</extracomment>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>Edit what the student sees first</source>
        <extracomment>app/ui/authoring/page_bar</extracomment>
        <translation>Editar lo primero que ve el alumno</translation>
    </message>
    <message>
        <source>Reason</source>
        <extracomment>app/ui/authoring/page_bar</extracomment>
        <translation>Explicación</translation>
    </message>
    <message>
        <source>Edit what is shown after the try. It has its own view, colors and annotations</source>
        <extracomment>app/ui/authoring/page_bar</extracomment>
        <translation>Editar lo que se muestra tras el intento. Tiene su propia vista, colores y anotaciones</translation>
    </message>
    <message>
        <source>Hand out</source>
        <extracomment>app/ui/authoring/page_bar</extracomment>
        <translation>Repartir</translation>
    </message>
    <message>
        <source>As a web page, or on paper</source>
        <extracomment>app/ui/authoring/page_bar</extracomment>
        <translation>Como página web o en papel</translation>
    </message>
    <message>
        <source>Try this page</source>
        <extracomment>app/ui/authoring/page_bar</extracomment>
        <translation>Probar la página</translation>
    </message>
    <message>
        <source>See and answer it as a student will</source>
        <extracomment>app/ui/authoring/page_bar</extracomment>
        <translation>Verla y responderla como lo hará un alumno</translation>
    </message>
    <message>
        <source>What the student sees first. The tools edit this page.</source>
        <extracomment>app/ui/authoring/page_bar</extracomment>
        <translation>Lo primero que ve el alumno. Las herramientas editan esta página.</translation>
    </message>
    <message>
        <source>This page has no reason yet. Any change here gives it one.</source>
        <extracomment>app/ui/authoring/page_bar</extracomment>
        <translation>Esta página aún no tiene explicación. Cualquier cambio aquí le da una.</translation>
    </message>
    <message>
        <source>What is shown after the try, there on the student&apos;s own board.</source>
        <extracomment>app/ui/authoring/page_bar</extracomment>
        <translation>Lo que se muestra tras el intento, sobre el propio tablero del alumno.</translation>
    </message>
    <message>
        <source>What is shown after the try, with annotations of its own.</source>
        <extracomment>app/ui/authoring/page_bar</extracomment>
        <translation>Lo que se muestra tras el intento, con sus propias anotaciones.</translation>
    </message>
    <message>
        <source>Page title</source>
        <extracomment>app/ui/authoring/page_form</extracomment>
        <translation>Título de la página</translation>
    </message>
    <message>
        <source>The page&apos;s heading</source>
        <extracomment>app/ui/authoring/page_form</extracomment>
        <translation>El encabezado de la página</translation>
    </message>
    <message>
        <source>What the class reads. $a_{n-1}$ is a formula</source>
        <extracomment>app/ui/authoring/page_form</extracomment>
        <translation>Lo que lee la clase. $a_{n-1}$ es una fórmula</translation>
    </message>
    <message>
        <source>A hint, if they ask for one</source>
        <extracomment>app/ui/authoring/page_form</extracomment>
        <translation>Una pista, por si la piden</translation>
    </message>
    <message>
        <source>Your own words after the try</source>
        <extracomment>app/ui/authoring/page_form</extracomment>
        <translation>Tus palabras tras el intento</translation>
    </message>
    <message>
        <source>Task</source>
        <extracomment>app/ui/authoring/page_form</extracomment>
        <translation>Tarea</translation>
    </message>
    <message>
        <source>What the student does on this page</source>
        <extracomment>app/ui/authoring/page_form</extracomment>
        <translation>Lo que hace el alumno en esta página</translation>
    </message>
    <message>
        <source>Show a reason</source>
        <extracomment>app/ui/authoring/page_form</extracomment>
        <translation>Mostrar una explicación</translation>
    </message>
    <message>
        <source>After the try. Reason, above the board, edits its picture</source>
        <extracomment>app/ui/authoring/page_form</extracomment>
        <translation>Tras el intento. Su dibujo se edita con Explicación, encima del tablero</translation>
    </message>
    <message>
        <source>Play it from the start</source>
        <extracomment>app/ui/authoring/page_form</extracomment>
        <translation>Reproducirla desde el inicio</translation>
    </message>
    <message>
        <source>Otherwise the reason shows its last step</source>
        <extracomment>app/ui/authoring/page_form</extracomment>
        <translation>Si no, la explicación muestra su último paso</translation>
    </message>
    <message>
        <source>On the student&apos;s board</source>
        <extracomment>app/ui/authoring/page_form</extracomment>
        <translation>En el tablero del alumno</translation>
    </message>
    <message>
        <source>Otherwise the reason is shown on the page&apos;s board</source>
        <extracomment>app/ui/authoring/page_form</extracomment>
        <translation>Si no, la explicación se muestra en el tablero de la página</translation>
    </message>
    <message>
        <source>The student writes a few sentences, which you read and mark</source>
        <extracomment>app/ui/authoring/page_form</extracomment>
        <translation>El alumno escribe unas frases, que tú lees y calificas</translation>
    </message>
    <message>
        <source>Practice or homework</source>
        <extracomment>app/ui/authoring/page_form</extracomment>
        <translation>Práctica o trabajo para casa</translation>
    </message>
    <message>
        <source>Answers</source>
        <extracomment>app/ui/authoring/page_form</extracomment>
        <translation>Respuestas</translation>
    </message>
    <message>
        <source>Page</source>
        <extracomment>app/ui/authoring/page_form</extracomment>
        <translation>Página</translation>
    </message>
    <message>
        <source>The student</source>
        <extracomment>app/ui/authoring/page_form</extracomment>
        <translation>El alumno debe</translation>
    </message>
    <message>
        <source>Has no task</source>
        <extracomment>app/ui/authoring/page_form</extracomment>
        <translation>Sin tarea</translation>
    </message>
    <message>
        <source>Lesson</source>
        <extracomment>app/ui/authoring/page_list</extracomment>
        <translation>Lección</translation>
    </message>
    <message>
        <source>The lesson&apos;s title</source>
        <extracomment>app/ui/authoring/page_list</extracomment>
        <translation>El título de la lección</translation>
    </message>
    <message>
        <source>Pages</source>
        <extracomment>app/ui/authoring/page_list</extracomment>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Drag a page to move it</source>
        <extracomment>app/ui/authoring/page_list</extracomment>
        <translation>Arrastra una página para moverla</translation>
    </message>
    <message>
        <source>+ New page</source>
        <extracomment>app/ui/authoring/page_list</extracomment>
        <translation>+ Página</translation>
    </message>
    <message>
        <source>Add an empty page after this one</source>
        <extracomment>app/ui/authoring/page_list</extracomment>
        <translation>Añadir una página vacía después de esta</translation>
    </message>
    <message>
        <source>Move the page earlier</source>
        <extracomment>app/ui/authoring/page_list</extracomment>
        <translation>Mover la página hacia el principio</translation>
    </message>
    <message>
        <source>Move the page later</source>
        <extracomment>app/ui/authoring/page_list</extracomment>
        <translation>Mover la página hacia el final</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <extracomment>app/ui/authoring/page_list</extracomment>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Put a copy after this page</source>
        <extracomment>app/ui/authoring/page_list</extracomment>
        <translation>Poner una copia después de esta página</translation>
    </message>
    <message>
        <source>Remove</source>
        <extracomment>app/ui/authoring/page_list</extracomment>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Take the page out</source>
        <extracomment>app/ui/authoring/page_list</extracomment>
        <translation>Quitar la página</translation>
    </message>
    <message>
        <source>Untitled</source>
        <extracomment>app/ui/authoring/page_list</extracomment>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>Its task cannot be done</source>
        <extracomment>app/ui/authoring/page_list</extracomment>
        <translation>Su tarea no se puede hacer</translation>
    </message>
    <message>
        <source>Homework on the web holds no answer and no reason</source>
        <extracomment>app/ui/authoring/rules_form</extracomment>
        <translation>En la web, un trabajo para casa no contiene respuestas ni explicaciones</translation>
    </message>
    <message>
        <source>Tries that count</source>
        <extracomment>app/ui/authoring/rules_form</extracomment>
        <translation>Intentos que cuentan</translation>
    </message>
    <message>
        <source>Later tries are listed, but do not change the result</source>
        <extracomment>app/ui/authoring/rules_form</extracomment>
        <translation>Los intentos posteriores se anotan, pero no cambian el resultado</translation>
    </message>
    <message>
        <source>Practice</source>
        <extracomment>app/ui/authoring/rules_form</extracomment>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Homework</source>
        <extracomment>app/ui/authoring/rules_form</extracomment>
        <translation>Para casa</translation>
    </message>
    <message>
        <source>This page is practice</source>
        <extracomment>app/ui/authoring/rules_form</extracomment>
        <translation>Esta página es de práctica</translation>
    </message>
    <message>
        <source>This page is homework</source>
        <extracomment>app/ui/authoring/rules_form</extracomment>
        <translation>Esta página es para casa</translation>
    </message>
    <message>
        <source>Offer the hint, and a nudge after a wrong answer</source>
        <extracomment>app/ui/authoring/rules_form</extracomment>
        <translation>Ofrecer la pista, y una ayuda tras una respuesta incorrecta</translation>
    </message>
    <message>
        <source>Offer a right answer</source>
        <extracomment>app/ui/authoring/rules_form</extracomment>
        <translation>Ofrecer una respuesta correcta</translation>
    </message>
    <message>
        <source>Offer Why?, and the proof of a right answer</source>
        <extracomment>app/ui/authoring/rules_form</extracomment>
        <translation>Ofrecer «¿Por qué?» y la demostración de una respuesta correcta</translation>
    </message>
    <message>
        <source>Patterns</source>
        <extracomment>app/ui/authoring/rules_form</extracomment>
        <translation>Patrones</translation>
    </message>
    <message>
        <source>Offer the ready-made colorings</source>
        <extracomment>app/ui/authoring/rules_form</extracomment>
        <translation>Ofrecer las coloraciones ya hechas</translation>
    </message>
    <message>
        <source>All</source>
        <comment>tries</comment>
        <extracomment>app/ui/authoring/rules_form</extracomment>
        <translation>Todos</translation>
    </message>
    <message>
        <source>As the lesson: homework</source>
        <extracomment>app/ui/authoring/rules_form</extracomment>
        <translation>Como la lección: para casa</translation>
    </message>
    <message>
        <source>As the lesson: practice</source>
        <extracomment>app/ui/authoring/rules_form</extracomment>
        <translation>Como la lección: práctica</translation>
    </message>
    <message>
        <source>Add</source>
        <extracomment>app/ui/canvas/annotation_dialog</extracomment>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Change</source>
        <extracomment>app/ui/canvas/annotation_dialog</extracomment>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Words</source>
        <extracomment>app/ui/canvas/annotation_dialog</extracomment>
        <translation>Texto</translation>
    </message>
    <message>
        <source>What it says</source>
        <extracomment>app/ui/canvas/annotation_dialog</extracomment>
        <translation>Lo que dice</translation>
    </message>
    <message>
        <source>This is math, in TeX</source>
        <extracomment>app/ui/canvas/annotation_dialog</extracomment>
        <translation>Es una fórmula en TeX</translation>
    </message>
    <message>
        <source>TikZ gets it between dollar signs, and other formats as nearly as plain text can</source>
        <extracomment>app/ui/canvas/annotation_dialog</extracomment>
        <translation>En TikZ va entre signos de dólar, y en otros formatos, lo más parecida posible en texto simple</translation>
    </message>
    <message>
        <source>These follow the figure&apos;s theme and style</source>
        <extracomment>app/ui/canvas/annotation_dialog</extracomment>
        <translation>Siguen el tema y el estilo de la figura</translation>
    </message>
    <message>
        <source>Ink</source>
        <extracomment>app/ui/canvas/annotation_dialog</extracomment>
        <translation>Tinta</translation>
    </message>
    <message>
        <source>Red</source>
        <extracomment>app/ui/canvas/annotation_dialog</extracomment>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Blue</source>
        <extracomment>app/ui/canvas/annotation_dialog</extracomment>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Green</source>
        <extracomment>app/ui/canvas/annotation_dialog</extracomment>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Amber</source>
        <extracomment>app/ui/canvas/annotation_dialog</extracomment>
        <translation>Ámbar</translation>
    </message>
    <message>
        <source>Violet</source>
        <extracomment>app/ui/canvas/annotation_dialog</extracomment>
        <translation>Violeta</translation>
    </message>
    <message>
        <source>Only at some steps</source>
        <extracomment>app/ui/canvas/annotation_dialog</extracomment>
        <translation>Solo en algunos pasos</translation>
    </message>
    <message>
        <source>Otherwise it shows at every step</source>
        <extracomment>app/ui/canvas/annotation_dialog</extracomment>
        <translation>Si no, se muestra en todos los pasos</translation>
    </message>
    <message>
        <source>From step</source>
        <extracomment>app/ui/canvas/annotation_dialog</extracomment>
        <translation>Desde el paso</translation>
    </message>
    <message>
        <source>The first step that shows it</source>
        <extracomment>app/ui/canvas/annotation_dialog</extracomment>
        <translation>El primer paso en que se muestra</translation>
    </message>
    <message>
        <source>To step</source>
        <extracomment>app/ui/canvas/annotation_dialog</extracomment>
        <translation>Hasta el paso</translation>
    </message>
    <message>
        <source>The last step that shows it</source>
        <extracomment>app/ui/canvas/annotation_dialog</extracomment>
        <translation>El último paso en que se muestra</translation>
    </message>
    <message>
        <source>Delete</source>
        <extracomment>app/ui/canvas/annotation_dialog</extracomment>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>It needs %1.</source>
        <extracomment>app/ui/canvas/annotation_dialog</extracomment>
        <translation>Necesita %1.</translation>
    </message>
    <message>
        <source>A figure has at most %1 annotations.</source>
        <extracomment>app/ui/canvas/annotator</extracomment>
        <translation>Una figura tiene como máximo %1 anotaciones.</translation>
    </message>
    <message>
        <source>Move an annotation</source>
        <extracomment>app/ui/canvas/annotator</extracomment>
        <translation>Mover una anotación</translation>
    </message>
    <message>
        <source>Change an annotation</source>
        <extracomment>app/ui/canvas/annotator</extracomment>
        <translation>Cambiar una anotación</translation>
    </message>
    <message>
        <source>Delete an annotation</source>
        <extracomment>app/ui/canvas/annotator</extracomment>
        <translation>Eliminar una anotación</translation>
    </message>
    <message>
        <source>No Qt 3D with OpenGL 3.3 here: the painter draws this.</source>
        <extracomment>app/ui/canvas/canvas</extracomment>
        <translation>Aquí no hay Qt 3D con OpenGL 3.3: se dibuja sin aceleración.</translation>
    </message>
    <message>
        <source>Arrows move · Space uses the tool · Shift drags · Esc ends</source>
        <extracomment>app/ui/canvas/canvas</extracomment>
        <translation>Flechas: mover · Espacio: usar · Mayús: arrastrar · Esc: salir</translation>
    </message>
    <message>
        <source>Arrows, Page Up and Page Down move · Space uses the tool</source>
        <extracomment>app/ui/canvas/canvas</extracomment>
        <translation>Flechas, Re Pág y Av Pág: mover · Espacio: usar</translation>
    </message>
    <message>
        <source>Type a number and press Enter</source>
        <extracomment>app/ui/lessons/answer_entry</extracomment>
        <translation>Escribe un número y pulsa Intro</translation>
    </message>
    <message>
        <source>Judge your answer</source>
        <extracomment>app/ui/lessons/answer_entry</extracomment>
        <translation>Comprobar tu respuesta</translation>
    </message>
    <message>
        <source>Pick this answer</source>
        <extracomment>app/ui/lessons/answer_entry</extracomment>
        <translation>Elegir esta respuesta</translation>
    </message>
    <message>
        <source>Lesson as a we&amp;b page…</source>
        <extracomment>app/ui/lessons/class_actions</extracomment>
        <translation>Lección como página we&amp;b…</translation>
    </message>
    <message>
        <source>One file that opens on any phone or computer, with no network</source>
        <extracomment>app/ui/lessons/class_actions</extracomment>
        <translation>Un solo archivo que se abre en cualquier teléfono o computadora, sin conexión</translation>
    </message>
    <message>
        <source>Hand &amp;in…</source>
        <extracomment>app/ui/lessons/class_actions</extracomment>
        <translation>&amp;Entregar…</translation>
    </message>
    <message>
        <source>Save your name and answers in a file for your teacher</source>
        <extracomment>app/ui/lessons/class_actions</extracomment>
        <translation>Guardar tu nombre y tus respuestas en un archivo para tu docente</translation>
    </message>
    <message>
        <source>Start the lesson &amp;over…</source>
        <extracomment>app/ui/lessons/class_actions</extracomment>
        <translation>Empezar la lección de &amp;nuevo…</translation>
    </message>
    <message>
        <source>Forget all answers, for the next student or class</source>
        <extracomment>app/ui/lessons/class_actions</extracomment>
        <translation>Olvidar todas las respuestas, para el siguiente alumno o grupo</translation>
    </message>
    <message>
        <source>Class res&amp;ults…</source>
        <extracomment>app/ui/lessons/class_actions</extracomment>
        <translation>&amp;Resultados de la clase…</translation>
    </message>
    <message>
        <source>Open the hand-ins of a class, and judge them</source>
        <extracomment>app/ui/lessons/class_actions</extracomment>
        <translation>Abrir las entregas de una clase y corregirlas</translation>
    </message>
    <message>
        <source>Open the hand-ins</source>
        <extracomment>app/ui/lessons/class_actions</extracomment>
        <translation>Abrir las entregas</translation>
    </message>
    <message>
        <source>Hand-ins, lessons and marks (*.dominohandin* *.dominolesson *.dominomarks);;All files (*)</source>
        <extracomment>app/ui/lessons/class_actions</extracomment>
        <translation>Entregas, lecciones y notas (*.dominohandin* *.dominolesson *.dominomarks);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Class results from a &amp;folder…</source>
        <extracomment>app/ui/lessons/class_actions</extracomment>
        <translation>Res&amp;ultados desde una carpeta…</translation>
    </message>
    <message>
        <source>Judge every hand-in in a folder and in those below it</source>
        <extracomment>app/ui/lessons/class_actions</extracomment>
        <translation>Corregir todas las entregas de una carpeta y de sus subcarpetas</translation>
    </message>
    <message>
        <source>That was the last page. Your answers are kept.</source>
        <extracomment>app/ui/lessons/class_actions</extracomment>
        <translation>Esa era la última página. Tus respuestas se conservan.</translation>
    </message>
    <message>
        <source>Hand in…</source>
        <extracomment>app/ui/lessons/class_actions</extracomment>
        <translation>Entregar…</translation>
    </message>
    <message>
        <source>Export the lesson</source>
        <extracomment>app/ui/lessons/class_actions</extracomment>
        <translation>Exportar la lección</translation>
    </message>
    <message>
        <source>Making the web page</source>
        <extracomment>app/ui/lessons/class_actions</extracomment>
        <translation>Creando la página web</translation>
    </message>
    <message>
        <source>Save…</source>
        <extracomment>app/ui/lessons/class_actions</extracomment>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>As your teacher knows you</source>
        <extracomment>app/ui/lessons/class_actions</extracomment>
        <translation>Como te conoce tu docente</translation>
    </message>
    <message>
        <source>Handing in</source>
        <extracomment>app/ui/lessons/class_actions</extracomment>
        <translation>Entregando</translation>
    </message>
    <message>
        <source>Forget the answers on every page of this lesson?</source>
        <extracomment>app/ui/lessons/class_actions</extracomment>
        <translation>¿Olvidar las respuestas de todas las páginas de esta lección?</translation>
    </message>
    <message>
        <source>Forget them</source>
        <extracomment>app/ui/lessons/class_actions</extracomment>
        <translation>Olvidarlas</translation>
    </message>
    <message>
        <source>Judging</source>
        <extracomment>app/ui/lessons/class_actions</extracomment>
        <translation>Corrigiendo</translation>
    </message>
    <message>
        <source>Checked at once; the why is kept for you</source>
        <extracomment>app/ui/lessons/hand_out_dialog</extracomment>
        <translation>Se corrige al momento; el porqué se guarda para ti</translation>
    </message>
    <message>
        <source>Checked at once</source>
        <extracomment>app/ui/lessons/hand_out_dialog</extracomment>
        <translation>Se corrige al momento</translation>
    </message>
    <message>
        <source>Kept for you, with the why</source>
        <extracomment>app/ui/lessons/hand_out_dialog</extracomment>
        <translation>Se guarda para ti, con el porqué</translation>
    </message>
    <message>
        <source>Kept for you</source>
        <extracomment>app/ui/lessons/hand_out_dialog</extracomment>
        <translation>Se guarda para ti</translation>
    </message>
    <message>
        <source>Not offered, and not counted</source>
        <extracomment>app/ui/lessons/hand_out_dialog</extracomment>
        <translation>No se ofrece y no cuenta</translation>
    </message>
    <message>
        <source>Only to read</source>
        <extracomment>app/ui/lessons/hand_out_dialog</extracomment>
        <translation>Solo para leer</translation>
    </message>
    <message>
        <source>Hand out as a web page</source>
        <extracomment>app/ui/lessons/hand_out_dialog</extracomment>
        <translation>Repartir como página web</translation>
    </message>
    <message>
        <source>On the web</source>
        <extracomment>app/ui/lessons/hand_out_dialog</extracomment>
        <translation>En la web</translation>
    </message>
    <message>
        <source>Help</source>
        <extracomment>app/ui/lessons/hand_out_dialog</extracomment>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>Hand out every page as homework</source>
        <extracomment>app/ui/lessons/hand_out_dialog</extracomment>
        <translation>Repartir todas las páginas como trabajo para casa</translation>
    </message>
    <message>
        <source>The file then holds no answer and no reason, and checks nothing</source>
        <extracomment>app/ui/lessons/hand_out_dialog</extracomment>
        <translation>El archivo no contiene entonces respuestas ni explicaciones, y no corrige nada</translation>
    </message>
    <message>
        <source>What is kept for you is judged when you open the hand-ins.</source>
        <extracomment>app/ui/lessons/hand_out_dialog</extracomment>
        <translation>Lo que se guarda para ti se corrige cuando abres las entregas.</translation>
    </message>
    <message>
        <source>And write why.</source>
        <extracomment>app/ui/lessons/lesson_panel</extracomment>
        <translation>Y escribe por qué.</translation>
    </message>
    <message>
        <source>Why</source>
        <extracomment>app/ui/lessons/lesson_panel</extracomment>
        <translation>Por qué</translation>
    </message>
    <message>
        <source>A few sentences for your teacher</source>
        <extracomment>app/ui/lessons/lesson_panel</extracomment>
        <translation>Unas frases para tu docente</translation>
    </message>
    <message>
        <source>A nudge in the right direction</source>
        <extracomment>app/ui/lessons/lesson_panel</extracomment>
        <translation>Un empujoncito en la buena dirección</translation>
    </message>
    <message>
        <source>Put a right answer on the board</source>
        <extracomment>app/ui/lessons/lesson_panel</extracomment>
        <translation>Poner en el tablero una respuesta correcta</translation>
    </message>
    <message>
        <source>See the reason</source>
        <extracomment>app/ui/lessons/lesson_panel</extracomment>
        <translation>Ver la explicación</translation>
    </message>
    <message>
        <source>Clear</source>
        <extracomment>app/ui/lessons/lesson_panel</extracomment>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Take your answer and your scratch off this page</source>
        <extracomment>app/ui/lessons/lesson_panel</extracomment>
        <translation>Quitar de esta página tu respuesta y tu borrador</translation>
    </message>
    <message>
        <source>Try again</source>
        <extracomment>app/ui/lessons/lesson_panel</extracomment>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Go back to the question, and to your answer</source>
        <extracomment>app/ui/lessons/lesson_panel</extracomment>
        <translation>Volver a la pregunta y a tu respuesta</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>app/ui/lessons/lesson_panel</extracomment>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Close the lesson and keep the board</source>
        <extracomment>app/ui/lessons/lesson_panel</extracomment>
        <translation>Cerrar la lección y conservar el tablero</translation>
    </message>
    <message>
        <source>The page before (Page Up)</source>
        <extracomment>app/ui/lessons/lesson_panel</extracomment>
        <translation>La página anterior (Re Pág)</translation>
    </message>
    <message>
        <source>The next page (Page Down)</source>
        <extracomment>app/ui/lessons/lesson_panel</extracomment>
        <translation>La página siguiente (Av Pág)</translation>
    </message>
    <message>
        <source>Another</source>
        <extracomment>app/ui/lessons/lesson_panel</extracomment>
        <translation>Otro</translation>
    </message>
    <message>
        <source>Scratch, which is not judged. %1.</source>
        <extracomment>app/ui/lessons/lesson_panel</extracomment>
        <translation>En sucio, que no se corrige. %1.</translation>
    </message>
    <message>
        <source>Color %1</source>
        <extracomment>app/ui/lessons/lesson_panel</extracomment>
        <translation>Color %1</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <extracomment>app/ui/lessons/lesson_panel</extracomment>
        <translation>Pista: %1</translation>
    </message>
    <message>
        <source>%1 · %2&#xa0;of&#xa0;%3</source>
        <extracomment>app/ui/lessons/lesson_panel</extracomment>
        <translation>%1 · %2 de %3</translation>
    </message>
    <message>
        <source>Finish</source>
        <extracomment>app/ui/lessons/lesson_panel</extracomment>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Checking…</source>
        <extracomment>app/ui/lessons/lesson_panel_tries</extracomment>
        <translation>Comprobando…</translation>
    </message>
    <message>
        <source>Keep going</source>
        <extracomment>app/ui/lessons/lesson_panel_tries</extracomment>
        <translation>Sigue así</translation>
    </message>
    <message>
        <source>Not quite</source>
        <extracomment>app/ui/lessons/lesson_panel_tries</extracomment>
        <translation>No es correcto</translation>
    </message>
    <message>
        <source>You may go on, but no more tries count.</source>
        <extracomment>app/ui/lessons/lesson_panel_tries</extracomment>
        <translation>Puedes seguir, pero ya no cuentan más intentos.</translation>
    </message>
    <message numerus="yes">
        <source>%1 tries count. Each check is a try.</source>
        <comment>%1 try counts, so check when you are sure.</comment>
        <extracomment>app/ui/lessons/lesson_panel_tries</extracomment>
        <translation>
            <numerusform>Cuenta %1 intento. Cada comprobación es un intento.</numerusform>
            <numerusform>Cuentan %1 intentos. Cada comprobación es un intento.</numerusform>
        </translation>
    </message>
    <message>
        <source>One answer</source>
        <extracomment>app/ui/lessons/lesson_panel_tries</extracomment>
        <translation>Una respuesta</translation>
    </message>
    <message>
        <source>Their why</source>
        <extracomment>app/ui/lessons/marking_panel</extracomment>
        <translation>Su porqué</translation>
    </message>
    <message>
        <source>Tries</source>
        <extracomment>app/ui/lessons/marking_panel</extracomment>
        <translation>Intentos</translation>
    </message>
    <message>
        <source>See each try on the board</source>
        <extracomment>app/ui/lessons/marking_panel</extracomment>
        <translation>Ver cada intento en el tablero</translation>
    </message>
    <message>
        <source>Mark</source>
        <comment>a teacher&apos;s</comment>
        <extracomment>app/ui/lessons/marking_panel</extracomment>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Any short text. Enter goes on to the next student</source>
        <extracomment>app/ui/lessons/marking_panel</extracomment>
        <translation>Cualquier texto breve. Intro pasa al siguiente alumno</translation>
    </message>
    <message>
        <source>Comment</source>
        <extracomment>app/ui/lessons/marking_panel</extracomment>
        <translation>Comentario</translation>
    </message>
    <message>
        <source>Your comment</source>
        <extracomment>app/ui/lessons/marking_panel</extracomment>
        <translation>Tu comentario</translation>
    </message>
    <message>
        <source>The student before</source>
        <extracomment>app/ui/lessons/marking_panel</extracomment>
        <translation>El alumno anterior</translation>
    </message>
    <message>
        <source>The next student</source>
        <extracomment>app/ui/lessons/marking_panel</extracomment>
        <translation>El alumno siguiente</translation>
    </message>
    <message>
        <source>%1, page %2</source>
        <extracomment>app/ui/lessons/marking_panel</extracomment>
        <translation>%1, página %2</translation>
    </message>
    <message>
        <source>Nothing was written.</source>
        <extracomment>app/ui/lessons/marking_panel</extracomment>
        <translation>No escribió nada.</translation>
    </message>
    <message>
        <source>Try %1, %2</source>
        <extracomment>app/ui/lessons/marking_panel</extracomment>
        <translation>Intento %1, %2</translation>
    </message>
    <message>
        <source>Their answer: %1</source>
        <extracomment>app/ui/lessons/marking_panel</extracomment>
        <translation>Su respuesta: %1</translation>
    </message>
    <message>
        <source>This could not be judged: %1.</source>
        <extracomment>app/ui/lessons/page_judge</extracomment>
        <translation>No se pudo corregir: %1.</translation>
    </message>
    <message>
        <source>P&amp;resent</source>
        <extracomment>app/ui/lessons/presenter</extracomment>
        <translation>&amp;Presentar</translation>
    </message>
    <message>
        <source>Full screen, for a projector</source>
        <extracomment>app/ui/lessons/presenter</extracomment>
        <translation>Pantalla completa, para un proyector</translation>
    </message>
    <message>
        <source>Ask the &amp;class</source>
        <extracomment>app/ui/lessons/presenter</extracomment>
        <translation>Preguntar a la &amp;clase</translation>
    </message>
    <message>
        <source>Hold back the next move and the verdict until a click</source>
        <extracomment>app/ui/lessons/presenter</extracomment>
        <translation>Ocultar la siguiente jugada y el veredicto hasta hacer clic</translation>
    </message>
    <message>
        <source>&amp;Spotlight</source>
        <extracomment>app/ui/lessons/presenter</extracomment>
        <translation>&amp;Foco</translation>
    </message>
    <message>
        <source>P&amp;en</source>
        <extracomment>app/ui/lessons/presenter</extracomment>
        <translation>Lápi&amp;z</translation>
    </message>
    <message>
        <source>Marks clear with the step</source>
        <extracomment>app/ui/lessons/presenter</extracomment>
        <translation>Las marcas se borran al cambiar de paso</translation>
    </message>
    <message>
        <source>&amp;Next step or page</source>
        <extracomment>app/ui/lessons/presenter</extracomment>
        <translation>Paso o página si&amp;guiente</translation>
    </message>
    <message>
        <source>Previous step or pa&amp;ge</source>
        <extracomment>app/ui/lessons/presenter</extracomment>
        <translation>Paso o página an&amp;terior</translation>
    </message>
    <message>
        <source>Present</source>
        <extracomment>app/ui/lessons/presenter</extracomment>
        <translation>Presentar</translation>
    </message>
    <message>
        <source>This lesson holds answers from before, and the class would see them.</source>
        <extracomment>app/ui/lessons/presenter</extracomment>
        <translation>Esta lección guarda respuestas anteriores, y la clase las vería.</translation>
    </message>
    <message>
        <source>Start clean</source>
        <extracomment>app/ui/lessons/presenter</extracomment>
        <translation>Empezar en limpio</translation>
    </message>
    <message>
        <source>Keep them</source>
        <extracomment>app/ui/lessons/presenter</extracomment>
        <translation>Conservarlas</translation>
    </message>
    <message>
        <source>So what is the verdict?</source>
        <extracomment>app/ui/lessons/presenter</extracomment>
        <translation>Entonces, ¿cuál es el veredicto?</translation>
    </message>
    <message>
        <source>What comes next?</source>
        <extracomment>app/ui/lessons/presenter</extracomment>
        <translation>¿Qué viene ahora?</translation>
    </message>
    <message>
        <source>Asking the class: a click or Page Down reveals · A: stop asking · Esc: leave</source>
        <extracomment>app/ui/lessons/presenter</extracomment>
        <translation>Preguntando a la clase: un clic o Av Pág lo revela · A: dejar de preguntar · Esc: salir</translation>
    </message>
    <message>
        <source>Page Down: next · Page Up: back · A: ask the class · S: spotlight · W: pen · Esc: leave</source>
        <extracomment>app/ui/lessons/presenter</extracomment>
        <translation>Av Pág: siguiente · Re Pág: atrás · A: preguntar a la clase · S: foco · W: lápiz · Esc: salir</translation>
    </message>
    <message>
        <source>H: hint</source>
        <extracomment>app/ui/lessons/presenter</extracomment>
        <translation>H: pista</translation>
    </message>
    <message>
        <source>Point here for buttons</source>
        <extracomment>app/ui/lessons/presenter</extracomment>
        <translation>Señala aquí para ver los botones</translation>
    </message>
    <message>
        <source>Forward</source>
        <extracomment>app/ui/lessons/presenter_bar</extracomment>
        <translation>Adelante</translation>
    </message>
    <message>
        <source>Overlays</source>
        <extracomment>app/ui/lessons/presenter_bar</extracomment>
        <translation>Superponer</translation>
    </message>
    <message>
        <source>%1 puzzle, seed %2</source>
        <extracomment>app/ui/lessons/puzzle_actions</extracomment>
        <translation>Acertijo %1, semilla %2</translation>
    </message>
    <message>
        <source>New puzzle</source>
        <extracomment>app/ui/lessons/puzzle_actions</extracomment>
        <translation>Nuevo acertijo</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <extracomment>app/ui/lessons/puzzle_actions</extracomment>
        <translation>Acertijo</translation>
    </message>
    <message>
        <source>What is asked</source>
        <extracomment>app/ui/lessons/puzzle_actions</extracomment>
        <translation>Qué se pregunta</translation>
    </message>
    <message>
        <source>Level</source>
        <extracomment>app/ui/lessons/puzzle_actions</extracomment>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Graded by the reasoning that it needs</source>
        <extracomment>app/ui/lessons/puzzle_actions</extracomment>
        <translation>Según el razonamiento que requiere</translation>
    </message>
    <message>
        <source>The same seed gives the same puzzle</source>
        <extracomment>app/ui/lessons/puzzle_actions</extracomment>
        <translation>La misma semilla da el mismo acertijo</translation>
    </message>
    <message>
        <source>New &amp;puzzle…</source>
        <extracomment>app/ui/lessons/puzzle_actions</extracomment>
        <translation>Nuevo acerti&amp;jo…</translation>
    </message>
    <message>
        <source>A generated puzzle to solve on the board</source>
        <extracomment>app/ui/lessons/puzzle_actions</extracomment>
        <translation>Un acertijo generado para resolver en el tablero</translation>
    </message>
    <message>
        <source>&amp;Worksheet…</source>
        <extracomment>app/ui/lessons/puzzle_actions</extracomment>
        <translation>&amp;Hoja de ejercicios…</translation>
    </message>
    <message>
        <source>Save or print puzzles, your boards or your lesson, with an answer key</source>
        <extracomment>app/ui/lessons/puzzle_actions</extracomment>
        <translation>Guardar o imprimir acertijos, tus tableros o tu lección, con soluciones</translation>
    </message>
    <message>
        <source>A why to read</source>
        <extracomment>app/ui/lessons/results_panel</extracomment>
        <translation>Un porqué por leer</translation>
    </message>
    <message>
        <source>Commented</source>
        <extracomment>app/ui/lessons/results_panel</extracomment>
        <translation>Con comentario</translation>
    </message>
    <message>
        <source>Results</source>
        <extracomment>app/ui/lessons/results_panel</extracomment>
        <translation>Resultados</translation>
    </message>
    <message numerus="yes">
        <source>%2: %1 hand-ins. Click an answer to see and mark it.</source>
        <comment>%2: %1 hand-in. Click an answer to see and mark it.</comment>
        <extracomment>app/ui/lessons/results_panel</extracomment>
        <translation>
            <numerusform>%2: %1 entrega. Haz clic en una respuesta para verla y calificarla.</numerusform>
            <numerusform>%2: %1 entregas. Haz clic en una respuesta para verla y calificarla.</numerusform>
        </translation>
    </message>
    <message>
        <source>Notes</source>
        <extracomment>app/ui/lessons/results_panel</extracomment>
        <translation>Avisos</translation>
    </message>
    <message>
        <source>Files that were skipped, or read in part</source>
        <extracomment>app/ui/lessons/results_panel</extracomment>
        <translation>Archivos omitidos o leídos en parte</translation>
    </message>
    <message>
        <source>Export the results</source>
        <extracomment>app/ui/lessons/results_panel</extracomment>
        <translation>Exportar los resultados</translation>
    </message>
    <message>
        <source>Hand back…</source>
        <extracomment>app/ui/lessons/results_panel</extracomment>
        <translation>Devolver…</translation>
    </message>
    <message>
        <source>One PDF with each student&apos;s work, marks and comments</source>
        <extracomment>app/ui/lessons/results_panel</extracomment>
        <translation>Un PDF con el trabajo, las notas y los comentarios de cada alumno</translation>
    </message>
    <message>
        <source>Export</source>
        <extracomment>app/ui/lessons/results_panel</extracomment>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>The table for a spreadsheet, or your marks for another computer</source>
        <extracomment>app/ui/lessons/results_panel</extracomment>
        <translation>La tabla para una hoja de cálculo, o tus notas para otra computadora</translation>
    </message>
    <message>
        <source>CSV with commas…</source>
        <extracomment>app/ui/lessons/results_panel</extracomment>
        <translation>CSV con comas…</translation>
    </message>
    <message>
        <source>results</source>
        <extracomment>app/ui/lessons/results_panel</extracomment>
        <translation>resultados</translation>
    </message>
    <message>
        <source>CSV with semicolons…</source>
        <extracomment>app/ui/lessons/results_panel</extracomment>
        <translation>CSV con punto y coma…</translation>
    </message>
    <message>
        <source>Marks and comments…</source>
        <extracomment>app/ui/lessons/results_panel</extracomment>
        <translation>Notas y comentarios…</translation>
    </message>
    <message>
        <source>marks</source>
        <extracomment>app/ui/lessons/results_panel</extracomment>
        <translation>notas</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>app/ui/lessons/results_panel</extracomment>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Your marks and comments are kept</source>
        <extracomment>app/ui/lessons/results_panel</extracomment>
        <translation>Tus notas y comentarios se conservan</translation>
    </message>
    <message>
        <source>Exporting</source>
        <extracomment>app/ui/lessons/results_panel</extracomment>
        <translation>Exportando</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>answers</comment>
        <extracomment>app/ui/lessons/results_panel</extracomment>
        <translation>Bien</translation>
    </message>
    <message>
        <source>At first
try</source>
        <extracomment>app/ui/lessons/results_panel</extracomment>
        <translation>Al primer
intento</translation>
    </message>
    <message>
        <source>After the
reason</source>
        <extracomment>app/ui/lessons/results_panel</extracomment>
        <translation>Tras la
explicación</translation>
    </message>
    <message>
        <source>Right, but only once the reason was seen. These are not among the others</source>
        <extracomment>app/ui/lessons/results_panel</extracomment>
        <translation>Bien, pero solo tras ver la explicación. No se cuentan con las demás</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <extracomment>app/ui/lessons/results_panel</extracomment>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>unknown</source>
        <extracomment>app/ui/lessons/results_panel</extracomment>
        <translation>no se sabe</translation>
    </message>
    <message>
        <source>Your marks could not be stored in %1; is the disk full? Export them before you close the results.</source>
        <extracomment>app/ui/lessons/results_panel</extracomment>
        <translation>No se pudieron guardar tus notas en %1; ¿está lleno el disco? Expórtalas antes de cerrar los resultados.</translation>
    </message>
    <message>
        <source>There is room for %1 characters.</source>
        <extracomment>app/ui/lessons/sentence_box</extracomment>
        <translation>Caben %1 caracteres.</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <extracomment>app/ui/lessons/worksheet_dialog</extracomment>
        <translation>Hoja de ejercicios</translation>
    </message>
    <message>
        <source>Save PDF…</source>
        <extracomment>app/ui/lessons/worksheet_dialog</extracomment>
        <translation>Guardar PDF…</translation>
    </message>
    <message>
        <source>Title</source>
        <extracomment>app/ui/lessons/worksheet_dialog</extracomment>
        <translation>Título</translation>
    </message>
    <message>
        <source>The heading of each page</source>
        <extracomment>app/ui/lessons/worksheet_dialog</extracomment>
        <translation>El encabezado de cada página</translation>
    </message>
    <message>
        <source>Include puzzles of this kind</source>
        <extracomment>app/ui/lessons/worksheet_dialog</extracomment>
        <translation>Incluir acertijos de este tipo</translation>
    </message>
    <message>
        <source>Graded by the reasoning that a puzzle needs</source>
        <extracomment>app/ui/lessons/worksheet_dialog</extracomment>
        <translation>Según el razonamiento que requiere cada acertijo</translation>
    </message>
    <message>
        <source>Easy to hard</source>
        <extracomment>app/ui/lessons/worksheet_dialog</extracomment>
        <translation>De fácil a difícil</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <extracomment>app/ui/lessons/worksheet_dialog</extracomment>
        <translation>Acertijos</translation>
    </message>
    <message>
        <source>How many generated puzzles follow your own</source>
        <extracomment>app/ui/lessons/worksheet_dialog</extracomment>
        <translation>Cuántos acertijos generados siguen a los tuyos</translation>
    </message>
    <message>
        <source>The same seed gives the same sheet</source>
        <extracomment>app/ui/lessons/worksheet_dialog</extracomment>
        <translation>La misma semilla da la misma hoja</translation>
    </message>
    <message>
        <source>On a page</source>
        <extracomment>app/ui/lessons/worksheet_dialog</extracomment>
        <translation>Por página</translation>
    </message>
    <message>
        <source>Fewer are drawn larger</source>
        <extracomment>app/ui/lessons/worksheet_dialog</extracomment>
        <translation>Cuantos menos, más grandes</translation>
    </message>
    <message>
        <source>Paper</source>
        <extracomment>app/ui/lessons/worksheet_dialog</extracomment>
        <translation>Papel</translation>
    </message>
    <message>
        <source>The page size</source>
        <extracomment>app/ui/lessons/worksheet_dialog</extracomment>
        <translation>El tamaño de la página</translation>
    </message>
    <message>
        <source>Letter</source>
        <comment>the size of paper</comment>
        <extracomment>app/ui/lessons/worksheet_dialog</extracomment>
        <translation>Carta</translation>
    </message>
    <message>
        <source>Answer key</source>
        <extracomment>app/ui/lessons/worksheet_dialog</extracomment>
        <translation>Soluciones</translation>
    </message>
    <message>
        <source>On pages of its own, with each proof drawn</source>
        <extracomment>app/ui/lessons/worksheet_dialog</extracomment>
        <translation>En páginas aparte, con cada demostración dibujada</translation>
    </message>
    <message>
        <source>Spare grids</source>
        <extracomment>app/ui/lessons/worksheet_dialog</extracomment>
        <translation>Cuadrículas de prueba</translation>
    </message>
    <message>
        <source>Small copies of each board to try on, where there is room</source>
        <extracomment>app/ui/lessons/worksheet_dialog</extracomment>
        <translation>Copias pequeñas de cada tablero para hacer pruebas, donde haya sitio</translation>
    </message>
    <message>
        <source>Preview page</source>
        <extracomment>app/ui/lessons/worksheet_dialog</extracomment>
        <translation>Página que se ve</translation>
    </message>
    <message>
        <source>Which page to look at</source>
        <extracomment>app/ui/lessons/worksheet_dialog</extracomment>
        <translation>Qué página mirar</translation>
    </message>
    <message>
        <source>Yours</source>
        <extracomment>app/ui/lessons/worksheet_dialog</extracomment>
        <translation>Lo tuyo</translation>
    </message>
    <message>
        <source>Open boards and lessons to put first</source>
        <extracomment>app/ui/lessons/worksheet_dialog</extracomment>
        <translation>Tableros y lecciones abiertos que van primero</translation>
    </message>
    <message>
        <source>Making the worksheet</source>
        <extracomment>app/ui/lessons/worksheet_dialog</extracomment>
        <translation>Creando la hoja de ejercicios</translation>
    </message>
    <message>
        <source>Save the worksheet</source>
        <extracomment>app/ui/lessons/worksheet_dialog</extracomment>
        <translation>Guardar la hoja de ejercicios</translation>
    </message>
    <message>
        <source>Print…</source>
        <extracomment>app/ui/lessons/worksheet_dialog</extracomment>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>printing failed</source>
        <extracomment>app/ui/lessons/worksheet_dialog</extracomment>
        <translation>no se pudo imprimir</translation>
    </message>
    <message>
        <source>All digits</source>
        <extracomment>app/ui/panels/count_line</extracomment>
        <translation>Todas las cifras</translation>
    </message>
    <message>
        <source>Show the exact number</source>
        <extracomment>app/ui/panels/count_line</extracomment>
        <translation>Mostrar el número exacto</translation>
    </message>
    <message>
        <source>Not counted</source>
        <extracomment>app/ui/panels/count_line</extracomment>
        <translation>Sin contar</translation>
    </message>
    <message>
        <source>Counting…</source>
        <extracomment>app/ui/panels/count_line</extracomment>
        <translation>Contando…</translation>
    </message>
    <message>
        <source>Counting</source>
        <extracomment>app/ui/panels/count_line</extracomment>
        <translation>Contando</translation>
    </message>
    <message>
        <source>Estimating the count</source>
        <extracomment>app/ui/panels/count_line</extracomment>
        <translation>Estimando el recuento</translation>
    </message>
    <message>
        <source>≈ %1 tilings (an estimate)</source>
        <extracomment>app/ui/panels/count_line</extracomment>
        <translation>≈ %1 teselados (estimación)</translation>
    </message>
    <message>
        <source>Counting exactly</source>
        <extracomment>app/ui/panels/count_line</extracomment>
        <translation>Contando con exactitud</translation>
    </message>
    <message>
        <source>All %1 digits…</source>
        <extracomment>app/ui/panels/count_line</extracomment>
        <translation>Las %1 cifras…</translation>
    </message>
    <message>
        <source>Not counted: %1.</source>
        <extracomment>app/ui/panels/count_line</extracomment>
        <translation>Sin contar: %1.</translation>
    </message>
    <message>
        <source>Too many to count</source>
        <extracomment>app/ui/panels/count_line</extracomment>
        <translation>Demasiados para contar</translation>
    </message>
    <message>
        <source>The number of tilings</source>
        <extracomment>app/ui/panels/count_line</extracomment>
        <translation>El número de teselados</translation>
    </message>
    <message>
        <source>Digits</source>
        <extracomment>app/ui/panels/count_line</extracomment>
        <translation>Cifras</translation>
    </message>
    <message>
        <source>The exact number of tilings</source>
        <extracomment>app/ui/panels/count_line</extracomment>
        <translation>El número exacto de teselados</translation>
    </message>
    <message>
        <source>Copy</source>
        <extracomment>app/ui/panels/count_line</extracomment>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Show</source>
        <extracomment>app/ui/panels/inspector</extracomment>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Working…</source>
        <extracomment>app/ui/panels/inspector</extracomment>
        <translation>Calculando…</translation>
    </message>
    <message>
        <source>Not judged</source>
        <extracomment>app/ui/panels/inspector</extracomment>
        <translation>Sin juzgar</translation>
    </message>
    <message>
        <source>Timeline</source>
        <extracomment>app/ui/panels/player_bar</extracomment>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>Drag to any step</source>
        <extracomment>app/ui/panels/player_bar</extracomment>
        <translation>Arrastra hasta cualquier paso</translation>
    </message>
    <message>
        <source>Speed</source>
        <extracomment>app/ui/panels/player_bar</extracomment>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>How fast it plays</source>
        <extracomment>app/ui/panels/player_bar</extracomment>
        <translation>A qué velocidad se reproduce</translation>
    </message>
    <message>
        <source>End</source>
        <extracomment>app/ui/panels/player_bar</extracomment>
        <translation>Final</translation>
    </message>
    <message>
        <source>Slower</source>
        <extracomment>app/ui/panels/player_bar</extracomment>
        <translation>Más lento</translation>
    </message>
    <message>
        <source>Faster</source>
        <extracomment>app/ui/panels/player_bar</extracomment>
        <translation>Más rápido</translation>
    </message>
    <message>
        <source>stage</source>
        <extracomment>app/ui/panels/player_bar</extracomment>
        <translation>etapa</translation>
    </message>
    <message>
        <source>Previous %1</source>
        <extracomment>app/ui/panels/player_bar</extracomment>
        <translation>Anterior: %1</translation>
    </message>
    <message>
        <source>Next %1</source>
        <extracomment>app/ui/panels/player_bar</extracomment>
        <translation>Siguiente: %1</translation>
    </message>
    <message>
        <source>Things to open</source>
        <extracomment>app/ui/panels/sidebar</extracomment>
        <translation>Cosas para abrir</translation>
    </message>
    <message>
        <source>Constructions, your work, lessons and examples</source>
        <extracomment>app/ui/panels/sidebar</extracomment>
        <translation>Construcciones, tu trabajo, lecciones y ejemplos</translation>
    </message>
    <message>
        <source>Unfold this group</source>
        <extracomment>app/ui/panels/sidebar</extracomment>
        <translation>Desplegar este grupo</translation>
    </message>
    <message>
        <source>Fold this group away</source>
        <extracomment>app/ui/panels/sidebar</extracomment>
        <translation>Plegar este grupo</translation>
    </message>
    <message>
        <source>%1 (unsaved)</source>
        <extracomment>app/ui/panels/sidebar</extracomment>
        <translation>%1 (sin guardar)</translation>
    </message>
    <message>
        <source>Your own piece</source>
        <extracomment>app/ui/tray/piece_editor</extracomment>
        <translation>Tu propia pieza</translation>
    </message>
    <message>
        <source>Click or drag over cells. Arrows and Space work too</source>
        <extracomment>app/ui/tray/piece_editor</extracomment>
        <translation>Haz clic o arrastra sobre las casillas. También sirven las flechas y Espacio</translation>
    </message>
    <message>
        <source>hexiamonds:1 or trapezoid or ^v^/v^v</source>
        <extracomment>app/ui/tray/tray_dialog</extracomment>
        <translation>hexiamonds:1 o trapezoid o ^v^/v^v</translation>
    </message>
    <message>
        <source>Back to lozenges</source>
        <extracomment>app/ui/tray/tray_dialog</extracomment>
        <translation>Volver a los rombos</translation>
    </message>
    <message>
        <source>Nothing yet, which means lozenges.</source>
        <extracomment>app/ui/tray/tray_dialog</extracomment>
        <translation>Vacía: se usarán rombos.</translation>
    </message>
    <message>
        <source>A3:5, I3:2 or tetrahexes:1 or ###/#..</source>
        <extracomment>app/ui/tray/tray_dialog</extracomment>
        <translation>A3:5, I3:2 o tetrahexes:1 o ###/#..</translation>
    </message>
    <message>
        <source>Back to dihexes</source>
        <extracomment>app/ui/tray/tray_dialog</extracomment>
        <translation>Volver a los dihexágonos</translation>
    </message>
    <message>
        <source>Nothing yet, which means dihexes.</source>
        <extracomment>app/ui/tray/tray_dialog</extracomment>
        <translation>Vacía: se usarán dihexágonos.</translation>
    </message>
    <message>
        <source>soma:1 or 1x2x4 or L3:4, T4 or ##/#.//#./..</source>
        <extracomment>app/ui/tray/tray_dialog</extracomment>
        <translation>soma:1 o 1x2x4 o L3:4, T4 o ##/#.//#./..</translation>
    </message>
    <message>
        <source>Back to 1 × 1 × 2</source>
        <extracomment>app/ui/tray/tray_dialog</extracomment>
        <translation>Volver a 1 × 1 × 2</translation>
    </message>
    <message>
        <source>Nothing yet, which means 1 × 1 × 2 bricks.</source>
        <extracomment>app/ui/tray/tray_dialog</extracomment>
        <translation>Vacía: se usarán ladrillos de 1 × 1 × 2.</translation>
    </message>
    <message>
        <source>T4:15, O4:1 or pentominoes:1 or 2x3 or ###/#.#</source>
        <extracomment>app/ui/tray/tray_dialog</extracomment>
        <translation>T4:15, O4:1 o pentominoes:1 o 2x3 o ###/#.#</translation>
    </message>
    <message>
        <source>Back to dominoes</source>
        <extracomment>app/ui/tray/tray_dialog</extracomment>
        <translation>Volver a los dominós</translation>
    </message>
    <message>
        <source>Nothing yet, which means dominoes.</source>
        <extracomment>app/ui/tray/tray_dialog</extracomment>
        <translation>Vacía: se usarán dominós.</translation>
    </message>
    <message>
        <source>Pieces may be turned</source>
        <extracomment>app/ui/tray/tray_dialog</extracomment>
        <translation>Las piezas se pueden girar</translation>
    </message>
    <message>
        <source>If not, each lies only as it is drawn</source>
        <extracomment>app/ui/tray/tray_dialog</extracomment>
        <translation>Si no, cada una va solo como está dibujada</translation>
    </message>
    <message>
        <source>Pieces may be flipped over</source>
        <extracomment>app/ui/tray/tray_dialog</extracomment>
        <translation>Las piezas se pueden voltear</translation>
    </message>
    <message>
        <source>A piece may also lie as its mirror image</source>
        <extracomment>app/ui/tray/tray_dialog</extracomment>
        <translation>Una pieza también puede ir reflejada</translation>
    </message>
    <message>
        <source>The tray as a list</source>
        <extracomment>app/ui/tray/tray_dialog</extracomment>
        <translation>La bandeja como lista</translation>
    </message>
    <message>
        <source>Such as %1</source>
        <extracomment>app/ui/tray/tray_dialog</extracomment>
        <translation>Por ejemplo, %1</translation>
    </message>
    <message>
        <source>Pieces</source>
        <extracomment>app/ui/tray/tray_dialog</extracomment>
        <translation>Piezas</translation>
    </message>
    <message>
        <source>Use these pieces</source>
        <extracomment>app/ui/tray/tray_dialog</extracomment>
        <translation>Usar estas piezas</translation>
    </message>
    <message>
        <source>From a file…</source>
        <extracomment>app/ui/tray/tray_dialog</extracomment>
        <translation>De un archivo…</translation>
    </message>
    <message>
        <source>Fill the tray from drawings, a tiling or lists of cells</source>
        <extracomment>app/ui/tray/tray_dialog</extracomment>
        <translation>Llenar la bandeja a partir de dibujos, un teselado o listas de casillas</translation>
    </message>
    <message>
        <source>Open pieces</source>
        <extracomment>app/ui/tray/tray_dialog</extracomment>
        <translation>Abrir piezas</translation>
    </message>
    <message>
        <source>Or type a list, such as %1</source>
        <extracomment>app/ui/tray/tray_dialog</extracomment>
        <translation>O escribe una lista, como %1</translation>
    </message>
    <message>
        <source>Take this whole set, and nothing else</source>
        <extracomment>app/ui/tray/piece_catalog</extracomment>
        <translation>Tomar todo este conjunto, y nada más</translation>
    </message>
    <message>
        <source>Pick pieces</source>
        <extracomment>app/ui/tray/piece_catalog</extracomment>
        <translation>Elige piezas</translation>
    </message>
    <message>
        <source>Add it to the tray</source>
        <extracomment>app/ui/tray/tray_dialog</extracomment>
        <translation>Añadir a la bandeja</translation>
    </message>
    <message>
        <source>Its cells must hang together by their sides</source>
        <extracomment>app/ui/tray/tray_dialog</extracomment>
        <translation>Sus casillas deben estar unidas por los lados</translation>
    </message>
    <message>
        <source>Or draw your own</source>
        <extracomment>app/ui/tray/tray_dialog</extracomment>
        <translation>O dibuja la tuya</translation>
    </message>
    <message>
        <source>One of each</source>
        <extracomment>app/ui/tray/tray_dialog</extracomment>
        <translation>Una de cada</translation>
    </message>
    <message>
        <source>Every piece must be used exactly once</source>
        <extracomment>app/ui/tray/tray_dialog</extracomment>
        <translation>Cada pieza debe usarse exactamente una vez</translation>
    </message>
    <message>
        <source>Empty the tray</source>
        <extracomment>app/ui/tray/tray_dialog</extracomment>
        <translation>Vaciar la bandeja</translation>
    </message>
    <message>
        <source>In the tray</source>
        <extracomment>app/ui/tray/tray_dialog</extracomment>
        <translation>En la bandeja</translation>
    </message>
    <message>
        <source>Take out the %1</source>
        <extracomment>app/ui/tray/chosen_pieces</extracomment>
        <translation>Sacar: %1</translation>
    </message>
    <message>
        <source>Click to take it out</source>
        <extracomment>app/ui/tray/chosen_pieces</extracomment>
        <translation>Haz clic para sacarla</translation>
    </message>
    <message>
        <source>At least this many %1</source>
        <extracomment>app/ui/tray/chosen_pieces</extracomment>
        <translation>Mínimo de %1</translation>
    </message>
    <message>
        <source>A tiling must use this many</source>
        <extracomment>app/ui/tray/chosen_pieces</extracomment>
        <translation>Un teselado debe usar esta cantidad</translation>
    </message>
    <message>
        <source>At most this many %1</source>
        <extracomment>app/ui/tray/chosen_pieces</extracomment>
        <translation>Máximo de %1</translation>
    </message>
    <message>
        <source>A tiling may use this many</source>
        <extracomment>app/ui/tray/chosen_pieces</extracomment>
        <translation>Un teselado puede usar esta cantidad</translation>
    </message>
    <message>
        <source>any</source>
        <extracomment>app/ui/tray/chosen_pieces</extracomment>
        <translation>libre</translation>
    </message>
    <message>
        <source>At character %1: %2.</source>
        <extracomment>app/ui/tray/tray_dialog</extracomment>
        <translation>En el carácter %1: %2.</translation>
    </message>
    <message>
        <source>Nothing yet, which means flat dominoes.</source>
        <extracomment>app/ui/tray/tray_dialog</extracomment>
        <translation>Vacía: se usarán dominós horizontales.</translation>
    </message>
    <message>
        <source>At least</source>
        <extracomment>app/ui/tray/chosen_pieces</extracomment>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>At most</source>
        <extracomment>app/ui/tray/chosen_pieces</extracomment>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>The pieces lie only as drawn.</source>
        <extracomment>app/ui/tray/tray_panel</extracomment>
        <translation>Las piezas solo van como están dibujadas.</translation>
    </message>
    <message>
        <source>Choose what the board is to be tiled with</source>
        <extracomment>app/ui/tray/tray_panel</extracomment>
        <translation>Elegir con qué se tesela el tablero</translation>
    </message>
    <message>
        <source>%1 kinds</source>
        <extracomment>app/ui/tray/tray_panel</extracomment>
        <translation>%1 tipos</translation>
    </message>
    <message>
        <source>%1: click to take it, and again to turn it</source>
        <extracomment>app/ui/tray/tray_panel</extracomment>
        <translation>%1: haz clic para tomar la pieza, y otra vez para girarla</translation>
    </message>
    <message>
        <source>%1: click to take it</source>
        <extracomment>app/ui/tray/tray_panel</extracomment>
        <translation>%1: haz clic para tomar la pieza</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <extracomment>app/ui/widgets/banner</extracomment>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Hide this message</source>
        <extracomment>app/ui/widgets/banner</extracomment>
        <translation>Ocultar este mensaje</translation>
    </message>
    <message>
        <source>Progress</source>
        <extracomment>app/ui/widgets/job_strip</extracomment>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Cancel</source>
        <extracomment>app/ui/widgets/job_strip</extracomment>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Stop this work (Esc)</source>
        <extracomment>app/ui/widgets/job_strip</extracomment>
        <translation>Detener este cálculo (Esc)</translation>
    </message>
    <message>
        <source>Legend</source>
        <extracomment>app/ui/widgets/legend_view</extracomment>
        <translation>Leyenda</translation>
    </message>
    <message>
        <source>Click a color to see it alone</source>
        <extracomment>app/ui/widgets/legend_view</extracomment>
        <translation>Haz clic en un color para verlo solo</translation>
    </message>
    <message>
        <source>Preview</source>
        <extracomment>app/ui/widgets/preview</extracomment>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>&amp;Annotate</source>
        <extracomment>app/ui/window/annotation_actions</extracomment>
        <translation>&amp;Anotar</translation>
    </message>
    <message>
        <source>Annotate: put words, arrows and outlines on the figure</source>
        <extracomment>app/ui/window/annotation_actions</extracomment>
        <translation>Anotar: poner texto, flechas y contornos en la figura</translation>
    </message>
    <message>
        <source>Ann&amp;otations</source>
        <extracomment>app/ui/window/annotation_actions</extracomment>
        <translation>A&amp;notaciones</translation>
    </message>
    <message>
        <source>Select the &amp;next annotation</source>
        <extracomment>app/ui/window/annotation_actions</extracomment>
        <translation>Seleccionar la &amp;siguiente anotación</translation>
    </message>
    <message>
        <source>&amp;Change the annotation…</source>
        <extracomment>app/ui/window/annotation_actions</extracomment>
        <translation>&amp;Cambiar la anotación…</translation>
    </message>
    <message>
        <source>&amp;Delete the annotation</source>
        <extracomment>app/ui/window/annotation_actions</extracomment>
        <translation>&amp;Eliminar la anotación</translation>
    </message>
    <message>
        <source>Resize the board</source>
        <extracomment>app/ui/window/board_actions</extracomment>
        <translation>Cambiar el tamaño del tablero</translation>
    </message>
    <message>
        <source>Resize</source>
        <extracomment>app/ui/window/board_actions</extracomment>
        <translation>Cambiar tamaño</translation>
    </message>
    <message>
        <source>Right</source>
        <extracomment>app/ui/window/board_actions</extracomment>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Bottom</source>
        <extracomment>app/ui/window/board_actions</extracomment>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>Left</source>
        <extracomment>app/ui/window/board_actions</extracomment>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Lines to add on this side; a negative number cuts</source>
        <extracomment>app/ui/window/board_actions</extracomment>
        <translation>Líneas que se añaden por este lado; un número negativo recorta</translation>
    </message>
    <message>
        <source>Layers to add there; a negative number cuts</source>
        <extracomment>app/ui/window/board_actions</extracomment>
        <translation>Capas que se añaden ahí; un número negativo recorta</translation>
    </message>
    <message>
        <source>Layers above</source>
        <extracomment>app/ui/window/board_actions</extracomment>
        <translation>Capas encima</translation>
    </message>
    <message>
        <source>Layers below</source>
        <extracomment>app/ui/window/board_actions</extracomment>
        <translation>Capas debajo</translation>
    </message>
    <message>
        <source>Lines to add; a negative number cuts.
The board becomes %1 × %2.</source>
        <extracomment>app/ui/window/board_actions</extracomment>
        <translation>Líneas que se añaden; un número negativo recorta.
El tablero queda de %1 × %2.</translation>
    </message>
    <message>
        <source>Lines to add; a negative number cuts.
The box becomes %1 × %2 × %3.</source>
        <extracomment>app/ui/window/board_actions</extracomment>
        <translation>Líneas que se añaden; un número negativo recorta.
La caja queda de %1 × %2 × %3.</translation>
    </message>
    <message>
        <source>Lines to add; a negative number cuts.</source>
        <extracomment>app/ui/window/board_actions</extracomment>
        <translation>Líneas que se añaden; un número negativo recorta.</translation>
    </message>
    <message>
        <source>Edit with the &amp;keyboard</source>
        <extracomment>app/ui/window/board_actions</extracomment>
        <translation>Editar con el &amp;teclado</translation>
    </message>
    <message>
        <source>Show a cell cursor that the arrow keys move</source>
        <extracomment>app/ui/window/board_actions</extracomment>
        <translation>Mostrar un cursor de casilla que se mueve con las flechas</translation>
    </message>
    <message>
        <source>&amp;Pieces…</source>
        <extracomment>app/ui/window/board_actions</extracomment>
        <translation>&amp;Piezas…</translation>
    </message>
    <message>
        <source>Re&amp;size…</source>
        <extracomment>app/ui/window/board_actions</extracomment>
        <translation>&amp;Cambiar tamaño…</translation>
    </message>
    <message>
        <source>Add or cut lines on any side</source>
        <extracomment>app/ui/window/board_actions</extracomment>
        <translation>Añadir o recortar líneas por cualquier lado</translation>
    </message>
    <message>
        <source>Tr&amp;im the blocked edges</source>
        <extracomment>app/ui/window/board_actions</extracomment>
        <translation>R&amp;ecortar los bordes bloqueados</translation>
    </message>
    <message>
        <source>&amp;Rotate</source>
        <extracomment>app/ui/window/board_actions</extracomment>
        <translation>&amp;Girar</translation>
    </message>
    <message>
        <source>Turn the board clockwise</source>
        <extracomment>app/ui/window/board_actions</extracomment>
        <translation>Girar el tablero en sentido horario</translation>
    </message>
    <message>
        <source>Tip the bo&amp;x</source>
        <extracomment>app/ui/window/board_actions</extracomment>
        <translation>Volcar la ca&amp;ja</translation>
    </message>
    <message>
        <source>Stand the box on another face</source>
        <extracomment>app/ui/window/board_actions</extracomment>
        <translation>Apoyar la caja sobre otra cara</translation>
    </message>
    <message>
        <source>&amp;Mirror left to right</source>
        <extracomment>app/ui/window/board_actions</extracomment>
        <translation>&amp;Reflejar de izquierda a derecha</translation>
    </message>
    <message>
        <source>Mirror &amp;top to bottom</source>
        <extracomment>app/ui/window/board_actions</extracomment>
        <translation>Re&amp;flejar de arriba abajo</translation>
    </message>
    <message>
        <source>In&amp;vert</source>
        <extracomment>app/ui/window/board_actions</extracomment>
        <translation>&amp;Invertir</translation>
    </message>
    <message>
        <source>Swap free and blocked cells</source>
        <extracomment>app/ui/window/board_actions</extracomment>
        <translation>Intercambiar casillas libres y bloqueadas</translation>
    </message>
    <message>
        <source>&amp;Lift all that was laid</source>
        <extracomment>app/ui/window/board_actions</extracomment>
        <translation>&amp;Quitar todo lo colocado</translation>
    </message>
    <message>
        <source>&amp;Clear</source>
        <extracomment>app/ui/window/board_actions</extracomment>
        <translation>&amp;Vaciar</translation>
    </message>
    <message>
        <source>Count mo&amp;dulo…</source>
        <extracomment>app/ui/window/board_actions</extracomment>
        <translation>Contar &amp;módulo…</translation>
    </message>
    <message>
        <source>The number of tilings modulo a number, as contests ask for it</source>
        <extracomment>app/ui/window/board_actions</extracomment>
        <translation>El número de teselados módulo un número, como lo piden los concursos</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <extracomment>app/ui/window/export_actions</extracomment>
        <translation>&amp;Exportar…</translation>
    </message>
    <message>
        <source>Write a picture, a drawing, an animation or a model</source>
        <extracomment>app/ui/window/export_actions</extracomment>
        <translation>Escribir una imagen, un dibujo, una animación o un modelo</translation>
    </message>
    <message>
        <source>Screenshot of the &amp;window…</source>
        <extracomment>app/ui/window/export_actions</extracomment>
        <translation>Captura de la ven&amp;tana…</translation>
    </message>
    <message>
        <source>Copy pic&amp;ture</source>
        <extracomment>app/ui/window/export_actions</extracomment>
        <translation>Copiar &amp;imagen</translation>
    </message>
    <message>
        <source>Copy the figure as PNG and SVG</source>
        <extracomment>app/ui/window/export_actions</extracomment>
        <translation>Copiar la figura como PNG y SVG</translation>
    </message>
    <message>
        <source>The figure is still being worked out.</source>
        <extracomment>app/ui/window/export_actions</extracomment>
        <translation>La figura todavía se está calculando.</translation>
    </message>
    <message>
        <source>the page holds the whole lesson</source>
        <extracomment>app/ui/window/export_actions</extracomment>
        <translation>la página contiene toda la lección</translation>
    </message>
    <message>
        <source>Copying</source>
        <extracomment>app/ui/window/export_actions</extracomment>
        <translation>Copiando</translation>
    </message>
    <message>
        <source>Copied the picture as PNG and SVG</source>
        <extracomment>app/ui/window/export_actions</extracomment>
        <translation>Imagen copiada como PNG y SVG</translation>
    </message>
    <message>
        <source>Screenshot</source>
        <extracomment>app/ui/window/export_actions</extracomment>
        <translation>Captura</translation>
    </message>
    <message>
        <source>Saving the screenshot</source>
        <extracomment>app/ui/window/export_actions</extracomment>
        <translation>Guardando la captura</translation>
    </message>
    <message>
        <source>%1 × %2 cm</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation>%1 × %2 cm</translation>
    </message>
    <message>
        <source>%1 pixels</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation>%1 píxeles</translation>
    </message>
    <message>
        <source>Export…</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Format</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation>Formato</translation>
    </message>
    <message>
        <source>The kind of file</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation>El tipo de archivo</translation>
    </message>
    <message>
        <source>Size</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>In pixels, or in points for PDF and TikZ</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation>En píxeles, o en puntos para PDF y TikZ</translation>
    </message>
    <message>
        <source>Cropped to the figure</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation>Ajustado a la figura</translation>
    </message>
    <message>
        <source>Slide, 1920 × 1080</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation>Diapositiva, 1920 × 1080</translation>
    </message>
    <message>
        <source>Paper column, 1000 × 800</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation>Columna de artículo, 1000 × 800</translation>
    </message>
    <message>
        <source>Square, 1080 × 1080</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation>Cuadrado, 1080 × 1080</translation>
    </message>
    <message>
        <source>Custom</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation>Personalizado</translation>
    </message>
    <message>
        <source>Printed width</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation>Ancho impreso</translation>
    </message>
    <message>
        <source>Width</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>The exact width</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation>El ancho exacto</translation>
    </message>
    <message>
        <source>Height</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation>Alto</translation>
    </message>
    <message>
        <source>The exact height</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation>El alto exacto</translation>
    </message>
    <message>
        <source>On the page, in cm, mm, in or pt</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation>En la página, en cm, mm, in o pt</translation>
    </message>
    <message>
        <source>Font size</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation>Tamaño de letra</translation>
    </message>
    <message>
        <source>Of the text on the page. Labels that would be too small drop out</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation>Del texto en la página. Las etiquetas demasiado pequeñas se omiten</translation>
    </message>
    <message>
        <source>Dots per inch</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation>Puntos por pulgada</translation>
    </message>
    <message>
        <source>How fine the picture is</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation>La resolución de la imagen</translation>
    </message>
    <message>
        <source>Theme</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation>Tema</translation>
    </message>
    <message>
        <source>The figure&apos;s colors</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation>Los colores de la figura</translation>
    </message>
    <message>
        <source>Light</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Gray print</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation>Impresión en grises</translation>
    </message>
    <message>
        <source>Paper: color on white</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation>Papel: color sobre blanco</translation>
    </message>
    <message>
        <source>Text above the figure</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation>Texto encima de la figura</translation>
    </message>
    <message>
        <source>Storyboard</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation>Secuencia</translation>
    </message>
    <message>
        <source>Steps to show side by side, such as 0,3,7-9</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation>Pasos que se muestran uno junto a otro, como 0,3,7-9</translation>
    </message>
    <message>
        <source>steps, such as 0,3,7-9</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation>pasos, como 0,3,7-9</translation>
    </message>
    <message>
        <source>Where the animation starts</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation>Dónde empieza la animación</translation>
    </message>
    <message>
        <source>Where the animation ends</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation>Dónde termina la animación</translation>
    </message>
    <message>
        <source>Steps at most</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation>Máximo de pasos</translation>
    </message>
    <message>
        <source>A longer trace is thinned to this many</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation>Una secuencia más larga se reduce a esta cantidad</translation>
    </message>
    <message>
        <source>Against the usual pace</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation>Respecto al ritmo normal</translation>
    </message>
    <message>
        <source>Pause at the end</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation>Pausa al final</translation>
    </message>
    <message>
        <source>How many seconds the last frame stays</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation>Cuántos segundos permanece el último fotograma</translation>
    </message>
    <message>
        <source>seconds</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation>segundos</translation>
    </message>
    <message>
        <source>A %1 at a time</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation>Avanzar por %1</translation>
    </message>
    <message>
        <source>Fewer, larger steps</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation>Menos pasos, y más grandes</translation>
    </message>
    <message>
        <source>Turntable</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation>Vuelta completa</translation>
    </message>
    <message>
        <source>Turn once around, at the present step</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation>Dar una vuelta entera, en el paso actual</translation>
    </message>
    <message>
        <source>Caption</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation>Pie de figura</translation>
    </message>
    <message>
        <source>The step&apos;s sentence</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation>La frase del paso</translation>
    </message>
    <message>
        <source>What the colors and marks mean</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation>Qué significan los colores y las marcas</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation>Coordenadas</translation>
    </message>
    <message>
        <source>Row and column numbers</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation>Números de fila y de columna</translation>
    </message>
    <message>
        <source>Transparent background</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation>Fondo transparente</translation>
    </message>
    <message>
        <source>Leave the ground clear</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation>Dejar el fondo sin color</translation>
    </message>
    <message>
        <source>Can be opened again</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation>Se puede volver a abrir</translation>
    </message>
    <message>
        <source>Dropping the figure on the window then brings back this board and step</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation>Al soltar la figura en la ventana se recuperan este tablero y este paso</translation>
    </message>
    <message>
        <source>Only the picture, for \input</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation>Solo el dibujo, para \input</translation>
    </message>
    <message>
        <source>For a paper that loads tikz</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation>Para un documento que carga tikz</translation>
    </message>
    <message>
        <source>Style…</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation>Estilo…</translation>
    </message>
    <message>
        <source>Your own colors, square pieces and line weight, to save and use for every figure</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation>Tus propios colores, esquinas y grosor de línea, para guardarlos y usarlos en todas las figuras</translation>
    </message>
    <message>
        <source>the pause must be from 0 to %1 seconds</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation>la pausa debe estar entre 0 y %1 segundos</translation>
    </message>
    <message>
        <source>the last frame is shown</source>
        <extracomment>app/ui/window/export_dialog</extracomment>
        <translation>se muestra el último fotograma</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <extracomment>app/ui/window/file_actions</extracomment>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open a board, a judge input, an answer, a document, a figure or a lesson</source>
        <extracomment>app/ui/window/file_actions</extracomment>
        <translation>Abrir un tablero, una entrada de juez, una respuesta, un documento, una figura o una lección</translation>
    </message>
    <message>
        <source>Open</source>
        <extracomment>app/ui/window/file_actions</extracomment>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Open pieces…</source>
        <extracomment>app/ui/window/file_actions</extracomment>
        <translation>Abrir piezas…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <extracomment>app/ui/window/file_actions</extracomment>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>No recent files</source>
        <extracomment>app/ui/window/file_actions</extracomment>
        <translation>No hay archivos recientes</translation>
    </message>
    <message>
        <source>&amp;Copy as text</source>
        <extracomment>app/ui/window/file_actions</extracomment>
        <translation>&amp;Copiar como texto</translation>
    </message>
    <message>
        <source>Copy the board as rows of text, or the castle as a judge takes it</source>
        <extracomment>app/ui/window/file_actions</extracomment>
        <translation>Copiar el tablero como filas de texto, o el castillo como lo acepta un juez</translation>
    </message>
    <message>
        <source>Copied as judge output</source>
        <extracomment>app/ui/window/file_actions</extracomment>
        <translation>Copiado para el juez</translation>
    </message>
    <message>
        <source>Copied as text</source>
        <extracomment>app/ui/window/file_actions</extracomment>
        <translation>Copiado como texto</translation>
    </message>
    <message>
        <source>Copy as &amp;letters</source>
        <extracomment>app/ui/window/file_actions</extracomment>
        <translation>Copiar como &amp;letras</translation>
    </message>
    <message>
        <source>Copy the board with a letter for each piece that lies on it</source>
        <extracomment>app/ui/window/file_actions</extracomment>
        <translation>Copiar el tablero con una letra por cada pieza colocada</translation>
    </message>
    <message>
        <source>Copied as letters</source>
        <extracomment>app/ui/window/file_actions</extracomment>
        <translation>Copiado como letras</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <extracomment>app/ui/window/file_actions</extracomment>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>Paste a board, a judge input or an answer</source>
        <extracomment>app/ui/window/file_actions</extracomment>
        <translation>Pegar un tablero, una entrada de juez o una respuesta</translation>
    </message>
    <message>
        <source>Paste as pieces</source>
        <extracomment>app/ui/window/file_actions</extracomment>
        <translation>Pegar como piezas</translation>
    </message>
    <message>
        <source>There is no text, picture or file to take.</source>
        <extracomment>app/ui/window/file_actions</extracomment>
        <translation>No hay ningún texto, imagen ni archivo que tomar.</translation>
    </message>
    <message>
        <source>Use as pieces</source>
        <extracomment>app/ui/window/file_actions</extracomment>
        <translation>Usar como piezas</translation>
    </message>
    <message>
        <source>This was read as one board, but it looks like a board and its pieces.</source>
        <extracomment>app/ui/window/file_actions</extracomment>
        <translation>Esto se leyó como un solo tablero, pero parece un tablero con sus piezas.</translation>
    </message>
    <message>
        <source>This was read as squares, but its rows are staggered.</source>
        <extracomment>app/ui/window/file_actions</extracomment>
        <translation>Esto se leyó como cuadrados, pero sus filas están desplazadas.</translation>
    </message>
    <message>
        <source>This was read as squares, but its symbols point up and down.</source>
        <extracomment>app/ui/window/file_actions</extracomment>
        <translation>Esto se leyó como cuadrados, pero sus símbolos apuntan arriba y abajo.</translation>
    </message>
    <message>
        <source>Take %1 pixels a cell</source>
        <extracomment>app/ui/window/file_actions</extracomment>
        <translation>Usar %1 píxeles por casilla</translation>
    </message>
    <message>
        <source>Read as hexagons</source>
        <extracomment>app/ui/window/file_actions</extracomment>
        <translation>Leer como hexágonos</translation>
    </message>
    <message>
        <source>Read as triangles</source>
        <extracomment>app/ui/window/file_actions</extracomment>
        <translation>Leer como triángulos</translation>
    </message>
    <message>
        <source>Read as a board and its pieces</source>
        <extracomment>app/ui/window/file_actions</extracomment>
        <translation>Leer como un tablero con sus piezas</translation>
    </message>
    <message>
        <source>Swap free and blocked</source>
        <extracomment>app/ui/window/file_actions</extracomment>
        <translation>Intercambiar libres y bloqueadas</translation>
    </message>
    <message>
        <source>This is case %1 of %2.</source>
        <extracomment>app/ui/window/file_actions</extracomment>
        <translation>Este es el caso %1 de %2.</translation>
    </message>
    <message>
        <source>Previous case</source>
        <extracomment>app/ui/window/file_actions</extracomment>
        <translation>Caso anterior</translation>
    </message>
    <message>
        <source>Next case</source>
        <extracomment>app/ui/window/file_actions</extracomment>
        <translation>Caso siguiente</translation>
    </message>
    <message>
        <source>It and the other faults are outlined.</source>
        <extracomment>app/ui/window/file_actions</extracomment>
        <translation>Este y los demás fallos están resaltados.</translation>
    </message>
    <message>
        <source>It is outlined.</source>
        <extracomment>app/ui/window/file_actions</extracomment>
        <translation>Está resaltado.</translation>
    </message>
    <message>
        <source>Allow these pieces</source>
        <extracomment>app/ui/window/file_actions</extracomment>
        <translation>Permitir estas piezas</translation>
    </message>
    <message>
        <source>Search the examples, lessons, questions and commands (/)</source>
        <extracomment>app/ui/window/finder</extracomment>
        <translation>Buscar en los ejemplos, las lecciones, las preguntas y las órdenes (/)</translation>
    </message>
    <message>
        <source>Find anything (/)</source>
        <extracomment>app/ui/window/finder</extracomment>
        <translation>Buscar (/)</translation>
    </message>
    <message>
        <source>Nothing has those words</source>
        <extracomment>app/ui/window/finder</extracomment>
        <translation>Nada contiene esas palabras</translation>
    </message>
    <message>
        <source>Contents</source>
        <extracomment>app/ui/window/help</extracomment>
        <translation>Índice</translation>
    </message>
    <message>
        <source>Go to the manual&apos;s first page</source>
        <extracomment>app/ui/window/help</extracomment>
        <translation>Ir a la primera página del manual</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <extracomment>app/ui/window/help</extracomment>
        <translation>&amp;Manual (en inglés)</translation>
    </message>
    <message>
        <source>Manual</source>
        <extracomment>app/ui/window/help</extracomment>
        <translation>Manual</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <extracomment>app/ui/window/help</extracomment>
        <translation>&amp;Teclas</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>app/ui/window/help</extracomment>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>&amp;About Dominoscope</source>
        <extracomment>app/ui/window/help</extracomment>
        <translation>&amp;Acerca de Dominoscope</translation>
    </message>
    <message>
        <source>About Dominoscope</source>
        <extracomment>app/ui/window/help</extracomment>
        <translation>Acerca de Dominoscope</translation>
    </message>
    <message>
        <source>Dominoscope %1 shows why a board has no domino tiling, exactly one, or many.

Free software under the MIT license. Made with Qt %2.</source>
        <extracomment>app/ui/window/help</extracomment>
        <translation>Dominoscope %1 muestra por qué un tablero no tiene ningún teselado con dominós, tiene exactamente uno o tiene varios.

Software libre con licencia MIT. Hecho con Qt %2. Traducido al español por un modelo de lenguaje.</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <extracomment>app/ui/window/language_menu</extracomment>
        <translation>&amp;Idioma (Language)</translation>
    </message>
    <message>
        <source>The language changes when Dominoscope starts again.</source>
        <extracomment>app/ui/window/language_menu</extracomment>
        <translation>El idioma cambiará cuando Dominoscope se inicie de nuevo.</translation>
    </message>
    <message>
        <source>Restart now</source>
        <extracomment>app/ui/window/language_menu</extracomment>
        <translation>Reiniciar ahora</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <extracomment>app/ui/window/language_menu</extracomment>
        <translation>El del &amp;sistema</translation>
    </message>
    <message>
        <source>One of your own lessons</source>
        <extracomment>app/ui/window/library</extracomment>
        <translation>Una de tus propias lecciones</translation>
    </message>
    <message>
        <source>Constructions</source>
        <extracomment>app/ui/window/library</extracomment>
        <translation>Construcciones</translation>
    </message>
    <message>
        <source>Draw a board</source>
        <extracomment>app/ui/window/library</extracomment>
        <translation>Dibujar un tablero</translation>
    </message>
    <message>
        <source>Start from an empty board; File &gt; New board has other shapes</source>
        <extracomment>app/ui/window/library</extracomment>
        <translation>Empezar con un tablero vacío; en Archivo &gt; Nuevo tablero hay otras formas</translation>
    </message>
    <message>
        <source>Inspect an answer</source>
        <extracomment>app/ui/window/library</extracomment>
        <translation>Revisar una respuesta</translation>
    </message>
    <message>
        <source>See where a program&apos;s output is wrong</source>
        <extracomment>app/ui/window/library</extracomment>
        <translation>Ver dónde falla la salida de un programa</translation>
    </message>
    <message>
        <source>Lessons</source>
        <extracomment>app/ui/window/library</extracomment>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>Examples</source>
        <extracomment>app/ui/window/library</extracomment>
        <translation>Ejemplos</translation>
    </message>
    <message>
        <source>Tools</source>
        <extracomment>app/ui/window/main_window</extracomment>
        <translation>Herramientas</translation>
    </message>
    <message>
        <source>Main</source>
        <extracomment>app/ui/window/main_window</extracomment>
        <translation>Principal</translation>
    </message>
    <message>
        <source>Side list</source>
        <extracomment>app/ui/window/main_window</extracomment>
        <translation>Lista lateral</translation>
    </message>
    <message>
        <source>Side panel</source>
        <extracomment>app/ui/window/main_window</extracomment>
        <translation>Panel lateral</translation>
    </message>
    <message>
        <source>The page&apos;s words and task, or its board&apos;s pieces and view</source>
        <extracomment>app/ui/window/main_window</extracomment>
        <translation>El texto y la tarea de la página, o las piezas y la vista de su tablero</translation>
    </message>
    <message>
        <source>Words and task</source>
        <extracomment>app/ui/window/main_window</extracomment>
        <translation>Texto y tarea</translation>
    </message>
    <message>
        <source>Board and view</source>
        <extracomment>app/ui/window/main_window</extracomment>
        <translation>Tablero y vista</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <extracomment>app/ui/window/main_window</extracomment>
        <translation>&amp;Deshacer %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <extracomment>app/ui/window/main_window</extracomment>
        <translation>&amp;Rehacer %1</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <extracomment>app/ui/window/main_window_menus</extracomment>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <extracomment>app/ui/window/main_window_menus</extracomment>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <extracomment>app/ui/window/main_window_menus</extracomment>
        <translation>&amp;Ir</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <extracomment>app/ui/window/main_window_menus</extracomment>
        <translation>&amp;Tablero</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <extracomment>app/ui/window/main_window_menus</extracomment>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <extracomment>app/ui/window/main_window_menus</extracomment>
        <translation>&amp;Reproducir</translation>
    </message>
    <message>
        <source>&amp;Teach</source>
        <extracomment>app/ui/window/main_window_menus</extracomment>
        <translation>E&amp;nseñar</translation>
    </message>
    <message>
        <source>&amp;New board…</source>
        <extracomment>app/ui/window/main_window_menus</extracomment>
        <translation>&amp;Nuevo tablero…</translation>
    </message>
    <message>
        <source>A rectangle, a diamond, a random board, or the board on screen</source>
        <extracomment>app/ui/window/main_window_menus</extracomment>
        <translation>Un rectángulo, un diamante, un tablero al azar o el tablero en pantalla</translation>
    </message>
    <message>
        <source>New &amp;lesson</source>
        <extracomment>app/ui/window/main_window_menus</extracomment>
        <translation>Nueva &amp;lección</translation>
    </message>
    <message>
        <source>Write a lesson of your own, page by page</source>
        <extracomment>app/ui/window/main_window_menus</extracomment>
        <translation>Escribir tu propia lección, página a página</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <extracomment>app/ui/window/main_window_menus</extracomment>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <extracomment>app/ui/window/main_window_menus</extracomment>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <extracomment>app/ui/window/main_window_menus</extracomment>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <extracomment>app/ui/window/main_window_menus</extracomment>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Stop the work, or presenting</source>
        <extracomment>app/ui/window/main_window_menus</extracomment>
        <translation>De&amp;tener el cálculo o la presentación</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <extracomment>app/ui/window/main_window_menus</extracomment>
        <translation>Lecc&amp;iones</translation>
    </message>
    <message>
        <source>Side &amp;list</source>
        <extracomment>app/ui/window/main_window_menus</extracomment>
        <translation>&amp;Lista lateral</translation>
    </message>
    <message>
        <source>Side &amp;panel</source>
        <extracomment>app/ui/window/main_window_menus</extracomment>
        <translation>&amp;Panel lateral</translation>
    </message>
    <message>
        <source>&amp;Animate each step</source>
        <extracomment>app/ui/window/main_window_menus</extracomment>
        <translation>&amp;Animar cada paso</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <extracomment>app/ui/window/main_window_menus</extracomment>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;Find anything…</source>
        <extracomment>app/ui/window/main_window_menus</extracomment>
        <translation>&amp;Buscar…</translation>
    </message>
    <message>
        <source>Search the examples, lessons, questions and commands</source>
        <extracomment>app/ui/window/main_window_menus</extracomment>
        <translation>Buscar en los ejemplos, las lecciones, las preguntas y las órdenes</translation>
    </message>
    <message>
        <source>&amp;Hint for this page</source>
        <extracomment>app/ui/window/main_window_teaching</extracomment>
        <translation>Pi&amp;sta para esta página</translation>
    </message>
    <message>
        <source>Show &amp;me an answer</source>
        <extracomment>app/ui/window/main_window_teaching</extracomment>
        <translation>&amp;Muéstrame una respuesta</translation>
    </message>
    <message>
        <source>&amp;Add this view as a page</source>
        <extracomment>app/ui/window/main_window_teaching</extracomment>
        <translation>&amp;Añadir esta vista como página</translation>
    </message>
    <message>
        <source>Make a lesson of your own, a page at a time</source>
        <extracomment>app/ui/window/main_window_teaching</extracomment>
        <translation>Crear tu propia lección, página a página</translation>
    </message>
    <message>
        <source>E&amp;dit the lesson</source>
        <extracomment>app/ui/window/main_window_teaching</extracomment>
        <translation>E&amp;ditar la lección</translation>
    </message>
    <message>
        <source>Change the pages of the lesson that is playing</source>
        <extracomment>app/ui/window/main_window_teaching</extracomment>
        <translation>Cambiar las páginas de la lección abierta</translation>
    </message>
    <message>
        <source>Edit lesson</source>
        <extracomment>app/ui/window/main_window_teaching</extracomment>
        <translation>Editar lección</translation>
    </message>
    <message>
        <source>The number of tilings modulo %1 is %2.</source>
        <extracomment>app/ui/window/modulus_dialog</extracomment>
        <translation>El número de teselados módulo %1 es %2.</translation>
    </message>
    <message>
        <source>Count modulo a number</source>
        <extracomment>app/ui/window/modulus_dialog</extracomment>
        <translation>Contar módulo un número</translation>
    </message>
    <message>
        <source>Count</source>
        <extracomment>app/ui/window/modulus_dialog</extracomment>
        <translation>Contar</translation>
    </message>
    <message>
        <source>Modulus</source>
        <extracomment>app/ui/window/modulus_dialog</extracomment>
        <translation>Módulo</translation>
    </message>
    <message>
        <source>A whole number from 1 to 2⁶³</source>
        <extracomment>app/ui/window/modulus_dialog</extracomment>
        <translation>Un número entero de 1 a 2⁶³</translation>
    </message>
    <message>
        <source>New board</source>
        <extracomment>app/ui/window/new_board_dialog</extracomment>
        <translation>Nuevo tablero</translation>
    </message>
    <message>
        <source>Create</source>
        <extracomment>app/ui/window/new_board_dialog</extracomment>
        <translation>Crear</translation>
    </message>
    <message>
        <source>Grid</source>
        <extracomment>app/ui/window/new_board_dialog</extracomment>
        <translation>Cuadrícula</translation>
    </message>
    <message>
        <source>The shape of the cells</source>
        <extracomment>app/ui/window/new_board_dialog</extracomment>
        <translation>La forma de las casillas</translation>
    </message>
    <message>
        <source>Aztec diamond</source>
        <extracomment>app/ui/window/new_board_dialog</extracomment>
        <translation>Diamante azteca</translation>
    </message>
    <message>
        <source>Mutilated square</source>
        <extracomment>app/ui/window/new_board_dialog</extracomment>
        <translation>Cuadrado mutilado</translation>
    </message>
    <message>
        <source>The board on screen</source>
        <extracomment>app/ui/window/new_board_dialog</extracomment>
        <translation>El tablero en pantalla</translation>
    </message>
    <message>
        <source>Start from</source>
        <extracomment>app/ui/window/new_board_dialog</extracomment>
        <translation>Partir de</translation>
    </message>
    <message>
        <source>The board to begin with</source>
        <extracomment>app/ui/window/new_board_dialog</extracomment>
        <translation>El tablero con el que empezar</translation>
    </message>
    <message>
        <source>Hexagon</source>
        <extracomment>app/ui/window/new_board_dialog</extracomment>
        <translation>Hexágono</translation>
    </message>
    <message>
        <source>Triangle</source>
        <extracomment>app/ui/window/new_board_dialog</extracomment>
        <translation>Triángulo</translation>
    </message>
    <message>
        <source>Rhombus</source>
        <extracomment>app/ui/window/new_board_dialog</extracomment>
        <translation>Rombo</translation>
    </message>
    <message>
        <source>How many cells lie along it</source>
        <extracomment>app/ui/window/new_board_dialog</extracomment>
        <translation>Cuántas casillas mide</translation>
    </message>
    <message>
        <source>The board&apos;s height</source>
        <extracomment>app/ui/window/new_board_dialog</extracomment>
        <translation>El alto del tablero</translation>
    </message>
    <message>
        <source>The board&apos;s width</source>
        <extracomment>app/ui/window/new_board_dialog</extracomment>
        <translation>El ancho del tablero</translation>
    </message>
    <message>
        <source>A diamond&apos;s order, or a square&apos;s side</source>
        <extracomment>app/ui/window/new_board_dialog</extracomment>
        <translation>El orden de un diamante o el lado de un cuadrado</translation>
    </message>
    <message>
        <source>Blocked, %</source>
        <extracomment>app/ui/window/new_board_dialog</extracomment>
        <translation>Bloqueadas, %</translation>
    </message>
    <message>
        <source>About this share of the cells is blocked</source>
        <extracomment>app/ui/window/new_board_dialog</extracomment>
        <translation>Se bloquea aproximadamente esta proporción de casillas</translation>
    </message>
    <message>
        <source>Top side</source>
        <extracomment>app/ui/window/new_board_dialog</extracomment>
        <translation>Lado superior</translation>
    </message>
    <message>
        <source>Upper right side</source>
        <extracomment>app/ui/window/new_board_dialog</extracomment>
        <translation>Lado superior derecho</translation>
    </message>
    <message>
        <source>Lower right side</source>
        <extracomment>app/ui/window/new_board_dialog</extracomment>
        <translation>Lado inferior derecho</translation>
    </message>
    <message>
        <source>Side</source>
        <extracomment>app/ui/window/new_board_dialog</extracomment>
        <translation>Lado</translation>
    </message>
    <message>
        <source>Layers</source>
        <extracomment>app/ui/window/new_board_dialog</extracomment>
        <translation>Capas</translation>
    </message>
    <message>
        <source>The box&apos;s height</source>
        <extracomment>app/ui/window/new_board_dialog</extracomment>
        <translation>La altura de la caja</translation>
    </message>
    <message>
        <source>Of each layer</source>
        <extracomment>app/ui/window/new_board_dialog</extracomment>
        <translation>De cada capa</translation>
    </message>
    <message>
        <source>A board of this size has no preview.</source>
        <extracomment>app/ui/window/new_board_dialog</extracomment>
        <translation>Un tablero de este tamaño no tiene vista previa.</translation>
    </message>
    <message>
        <source>a lesson</source>
        <extracomment>app/ui/window/recovery</extracomment>
        <translation>una lección</translation>
    </message>
    <message>
        <source>a board</source>
        <extracomment>app/ui/window/recovery</extracomment>
        <translation>un tablero</translation>
    </message>
    <message>
        <source>Dominoscope ended with unsaved work (%1): %2.</source>
        <extracomment>app/ui/window/recovery</extracomment>
        <translation>Dominoscope se cerró con trabajo sin guardar (%1): %2.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <extracomment>app/ui/window/recovery</extracomment>
        <translation>%1 y %2 más</translation>
    </message>
    <message>
        <source>Restore it</source>
        <extracomment>app/ui/window/recovery</extracomment>
        <translation>Recuperarlo</translation>
    </message>
    <message>
        <source>Discard it</source>
        <extracomment>app/ui/window/recovery</extracomment>
        <translation>Descartarlo</translation>
    </message>
    <message>
        <source>Restoring</source>
        <extracomment>app/ui/window/recovery</extracomment>
        <translation>Recuperando</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <extracomment>app/ui/window/save_actions</extracomment>
        <translation>Se guardó %1</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <extracomment>app/ui/window/save_actions</extracomment>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save the lesson, or the board with its step, overlays and camera</source>
        <extracomment>app/ui/window/save_actions</extracomment>
        <translation>Guardar la lección, o el tablero con su paso, sus superposiciones y su cámara</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <extracomment>app/ui/window/save_actions</extracomment>
        <translation>Guardar c&amp;omo…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <extracomment>app/ui/window/save_actions</extracomment>
        <translation>&amp;Cerrar</translation>
    </message>
    <message>
        <source>&amp;Next of yours</source>
        <extracomment>app/ui/window/save_actions</extracomment>
        <translation>&amp;Siguiente de los tuyos</translation>
    </message>
    <message>
        <source>&amp;Previous of yours</source>
        <extracomment>app/ui/window/save_actions</extracomment>
        <translation>&amp;Anterior de los tuyos</translation>
    </message>
    <message>
        <source>%1 is gone from its folder. Save to keep what you see.</source>
        <extracomment>app/ui/window/save_actions</extracomment>
        <translation>%1 ya no está en su carpeta. Guarda para conservar lo que ves.</translation>
    </message>
    <message>
        <source>%1 was changed by another program.</source>
        <extracomment>app/ui/window/save_actions</extracomment>
        <translation>Otro programa ha cambiado %1.</translation>
    </message>
    <message>
        <source>Open that too</source>
        <extracomment>app/ui/window/save_actions</extracomment>
        <translation>Abrir también ese</translation>
    </message>
    <message>
        <source>Reload</source>
        <extracomment>app/ui/window/save_actions</extracomment>
        <translation>Recargar</translation>
    </message>
    <message>
        <source>Save</source>
        <extracomment>app/ui/window/save_actions</extracomment>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>The file has changed</source>
        <extracomment>app/ui/window/save_actions</extracomment>
        <translation>El archivo ha cambiado</translation>
    </message>
    <message>
        <source>%1 was changed by another program. Saving would overwrite that.</source>
        <extracomment>app/ui/window/save_actions</extracomment>
        <translation>Otro programa ha cambiado %1. Al guardar se sobrescribirían esos cambios.</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <extracomment>app/ui/window/save_actions</extracomment>
        <translation>Sobrescribir</translation>
    </message>
    <message>
        <source>Save as…</source>
        <extracomment>app/ui/window/save_actions</extracomment>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Its file was changed or removed by another program.</source>
        <extracomment>app/ui/window/save_actions</extracomment>
        <translation>Otro programa ha cambiado o eliminado su archivo.</translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <extracomment>app/ui/window/save_actions</extracomment>
        <translation>Trabajo sin guardar</translation>
    </message>
    <message>
        <source>Save &quot;%1&quot; before closing?</source>
        <extracomment>app/ui/window/save_actions</extracomment>
        <translation>¿Guardar «%1» antes de cerrar?</translation>
    </message>
    <message>
        <source>Discard &amp;all</source>
        <extracomment>app/ui/window/save_actions</extracomment>
        <translation>Descartar &amp;todo</translation>
    </message>
    <message>
        <source>Background</source>
        <extracomment>app/ui/window/style_dialog</extracomment>
        <translation>Fondo</translation>
    </message>
    <message>
        <source>Coordinates and quiet text</source>
        <extracomment>app/ui/window/style_dialog</extracomment>
        <translation>Coordenadas y texto secundario</translation>
    </message>
    <message>
        <source>Light cells</source>
        <extracomment>app/ui/window/style_dialog</extracomment>
        <translation>Casillas claras</translation>
    </message>
    <message>
        <source>Dark cells</source>
        <extracomment>app/ui/window/style_dialog</extracomment>
        <translation>Casillas oscuras</translation>
    </message>
    <message>
        <source>Grid lines</source>
        <extracomment>app/ui/window/style_dialog</extracomment>
        <translation>Líneas de la cuadrícula</translation>
    </message>
    <message>
        <source>Checkers</source>
        <extracomment>app/ui/window/style_dialog</extracomment>
        <translation>Fichas</translation>
    </message>
    <message>
        <source>The ring on a checker</source>
        <extracomment>app/ui/window/style_dialog</extracomment>
        <translation>El aro de una ficha</translation>
    </message>
    <message>
        <source>Accent</source>
        <extracomment>app/ui/window/style_dialog</extracomment>
        <translation>Realce</translation>
    </message>
    <message>
        <source>Accent, as a fill</source>
        <extracomment>app/ui/window/style_dialog</extracomment>
        <translation>Realce, como relleno</translation>
    </message>
    <message>
        <source>Focus</source>
        <extracomment>app/ui/window/style_dialog</extracomment>
        <translation>Foco</translation>
    </message>
    <message>
        <source>Focus, as a fill</source>
        <extracomment>app/ui/window/style_dialog</extracomment>
        <translation>Foco, como relleno</translation>
    </message>
    <message>
        <source>What is right</source>
        <extracomment>app/ui/window/style_dialog</extracomment>
        <translation>Lo correcto</translation>
    </message>
    <message>
        <source>What is right, as a fill</source>
        <extracomment>app/ui/window/style_dialog</extracomment>
        <translation>Lo correcto, como relleno</translation>
    </message>
    <message>
        <source>What is wrong</source>
        <extracomment>app/ui/window/style_dialog</extracomment>
        <translation>Lo incorrecto</translation>
    </message>
    <message>
        <source>What is wrong, as a fill</source>
        <extracomment>app/ui/window/style_dialog</extracomment>
        <translation>Lo incorrecto, como relleno</translation>
    </message>
    <message>
        <source>Dominoes</source>
        <extracomment>app/ui/window/style_dialog</extracomment>
        <translation>Dominós</translation>
    </message>
    <message>
        <source>Neutral dominoes</source>
        <extracomment>app/ui/window/style_dialog</extracomment>
        <translation>Dominós neutros</translation>
    </message>
    <message>
        <source>Dominoes laid by hand</source>
        <extracomment>app/ui/window/style_dialog</extracomment>
        <translation>Dominós colocados a mano</translation>
    </message>
    <message>
        <source>The outline of dominoes</source>
        <extracomment>app/ui/window/style_dialog</extracomment>
        <translation>El contorno de los dominós</translation>
    </message>
    <message>
        <source>White halves</source>
        <extracomment>app/ui/window/style_dialog</extracomment>
        <translation>Mitades blancas</translation>
    </message>
    <message>
        <source>Black halves</source>
        <extracomment>app/ui/window/style_dialog</extracomment>
        <translation>Mitades negras</translation>
    </message>
    <message>
        <source>North dominoes</source>
        <extracomment>app/ui/window/style_dialog</extracomment>
        <translation>Dominós del norte</translation>
    </message>
    <message>
        <source>East dominoes</source>
        <extracomment>app/ui/window/style_dialog</extracomment>
        <translation>Dominós del este</translation>
    </message>
    <message>
        <source>South dominoes</source>
        <extracomment>app/ui/window/style_dialog</extracomment>
        <translation>Dominós del sur</translation>
    </message>
    <message>
        <source>West dominoes</source>
        <extracomment>app/ui/window/style_dialog</extracomment>
        <translation>Dominós del oeste</translation>
    </message>
    <message>
        <source>The ground of labels</source>
        <extracomment>app/ui/window/style_dialog</extracomment>
        <translation>El fondo de las etiquetas</translation>
    </message>
    <message>
        <source>The start of the ramp</source>
        <extracomment>app/ui/window/style_dialog</extracomment>
        <translation>El inicio del degradado</translation>
    </message>
    <message>
        <source>The end of the ramp</source>
        <extracomment>app/ui/window/style_dialog</extracomment>
        <translation>El final del degradado</translation>
    </message>
    <message>
        <source>Kind of piece %1</source>
        <extracomment>app/ui/window/style_dialog</extracomment>
        <translation>Tipo de pieza %1</translation>
    </message>
    <message>
        <source>Castle color %1</source>
        <extracomment>app/ui/window/style_dialog</extracomment>
        <translation>Color %1 del castillo</translation>
    </message>
    <message>
        <source>Style</source>
        <extracomment>app/ui/window/style_dialog</extracomment>
        <translation>Estilo</translation>
    </message>
    <message>
        <source>Use</source>
        <extracomment>app/ui/window/style_dialog</extracomment>
        <translation>Usar</translation>
    </message>
    <message>
        <source>The corners of dominoes and other pieces</source>
        <extracomment>app/ui/window/style_dialog</extracomment>
        <translation>Las esquinas de los dominós y otras piezas</translation>
    </message>
    <message>
        <source>Rounded</source>
        <extracomment>app/ui/window/style_dialog</extracomment>
        <translation>Redondeadas</translation>
    </message>
    <message>
        <source>Square</source>
        <extracomment>app/ui/window/style_dialog</extracomment>
        <translation>Rectas</translation>
    </message>
    <message>
        <source>Line weight</source>
        <extracomment>app/ui/window/style_dialog</extracomment>
        <translation>Grosor de línea</translation>
    </message>
    <message>
        <source>Of every line, against the usual</source>
        <extracomment>app/ui/window/style_dialog</extracomment>
        <translation>De todas las líneas, respecto al normal</translation>
    </message>
    <message>
        <source>Of the role that is chosen in the list: #rrggbb, or a name such as teal</source>
        <extracomment>app/ui/window/style_dialog</extracomment>
        <translation>Del uso elegido en la lista: #rrggbb, o un nombre en inglés como teal</translation>
    </message>
    <message>
        <source>Choose a role in the list, and type its color or double-click it. An empty color is the theme&apos;s.</source>
        <extracomment>app/ui/window/style_dialog</extracomment>
        <translation>Elige un uso en la lista y escribe su color o haz doble clic. Un color vacío es el del tema.</translation>
    </message>
    <message>
        <source>Roles</source>
        <extracomment>app/ui/window/style_dialog</extracomment>
        <translation>Usos</translation>
    </message>
    <message>
        <source>What each color of a figure is for</source>
        <extracomment>app/ui/window/style_dialog</extracomment>
        <translation>Para qué sirve cada color de una figura</translation>
    </message>
    <message>
        <source>Load…</source>
        <extracomment>app/ui/window/style_dialog</extracomment>
        <translation>Cargar…</translation>
    </message>
    <message>
        <source>Load a style</source>
        <extracomment>app/ui/window/style_dialog</extracomment>
        <translation>Cargar un estilo</translation>
    </message>
    <message>
        <source>Save the style</source>
        <extracomment>app/ui/window/style_dialog</extracomment>
        <translation>Guardar el estilo</translation>
    </message>
    <message>
        <source>Reset</source>
        <extracomment>app/ui/window/style_dialog</extracomment>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>Loaded %1.</source>
        <extracomment>app/ui/window/style_dialog</extracomment>
        <translation>Se cargó %1.</translation>
    </message>
    <message>
        <source>Saved. On the command line, it is --style %1</source>
        <extracomment>app/ui/window/style_dialog</extracomment>
        <translation>Guardado. En la línea de órdenes es --style %1</translation>
    </message>
    <message>
        <source>This &amp;board</source>
        <extracomment>app/ui/window/view_actions</extracomment>
        <translation>Este ta&amp;blero</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <extracomment>app/ui/window/view_actions</extracomment>
        <translation>&amp;Ajustar</translation>
    </message>
    <message>
        <source>Show the whole figure</source>
        <extracomment>app/ui/window/view_actions</extracomment>
        <translation>Mostrar toda la figura</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <extracomment>app/ui/window/view_actions</extracomment>
        <translation>A&amp;cercar</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <extracomment>app/ui/window/view_actions</extracomment>
        <translation>Al&amp;ejar</translation>
    </message>
    <message>
        <source>&amp;Move the camera</source>
        <extracomment>app/ui/window/view_actions</extracomment>
        <translation>&amp;Mover la cámara</translation>
    </message>
    <message>
        <source>Orbit or pan left</source>
        <extracomment>app/ui/window/view_actions</extracomment>
        <translation>Orbitar o desplazar a la izquierda</translation>
    </message>
    <message>
        <source>Pan left</source>
        <extracomment>app/ui/window/view_actions</extracomment>
        <translation>Desplazar a la izquierda</translation>
    </message>
    <message>
        <source>Orbit or pan right</source>
        <extracomment>app/ui/window/view_actions</extracomment>
        <translation>Orbitar o desplazar a la derecha</translation>
    </message>
    <message>
        <source>Pan right</source>
        <extracomment>app/ui/window/view_actions</extracomment>
        <translation>Desplazar a la derecha</translation>
    </message>
    <message>
        <source>Orbit or pan up</source>
        <extracomment>app/ui/window/view_actions</extracomment>
        <translation>Orbitar o desplazar hacia arriba</translation>
    </message>
    <message>
        <source>Pan up</source>
        <extracomment>app/ui/window/view_actions</extracomment>
        <translation>Desplazar hacia arriba</translation>
    </message>
    <message>
        <source>Orbit or pan down</source>
        <extracomment>app/ui/window/view_actions</extracomment>
        <translation>Orbitar o desplazar hacia abajo</translation>
    </message>
    <message>
        <source>Pan down</source>
        <extracomment>app/ui/window/view_actions</extracomment>
        <translation>Desplazar hacia abajo</translation>
    </message>
    <message>
        <source>&amp;Look from</source>
        <extracomment>app/ui/window/view_actions</extracomment>
        <translation>Mirar &amp;desde</translation>
    </message>
    <message>
        <source>Other side</source>
        <extracomment>app/ui/window/view_actions</extracomment>
        <translation>Otro lado</translation>
    </message>
    <message>
        <source>Turn it half around</source>
        <extracomment>app/ui/window/view_actions</extracomment>
        <translation>Darle media vuelta</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <extracomment>app/ui/window/view_actions</extracomment>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>As the d&amp;esktop</source>
        <extracomment>app/ui/window/view_actions</extracomment>
        <translation>El del &amp;escritorio</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <extracomment>app/ui/window/view_actions</extracomment>
        <translation>&amp;Claro</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <extracomment>app/ui/window/view_actions</extracomment>
        <translation>&amp;Oscuro</translation>
    </message>
    <message>
        <source>Set</source>
        <extracomment>app/ui/workbench/control_menu</extracomment>
        <translation>Ajustar</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <extracomment>app/ui/workbench/outputs</extracomment>
        <translation>Se escribió %1</translation>
    </message>
    <message>
        <source>Still writing</source>
        <extracomment>app/ui/workbench/outputs</extracomment>
        <translation>Todavía escribiendo</translation>
    </message>
    <message>
        <source>An export is still being written. Dominoscope will quit when it is done.</source>
        <extracomment>app/ui/workbench/outputs</extracomment>
        <translation>Todavía se está escribiendo una exportación. Dominoscope se cerrará cuando termine.</translation>
    </message>
    <message>
        <source>Quit without it</source>
        <extracomment>app/ui/workbench/outputs</extracomment>
        <translation>Salir sin ella</translation>
    </message>
    <message>
        <source>Stopped</source>
        <extracomment>app/workspace/active_document</extracomment>
        <translation>Detenido</translation>
    </message>
    <message>
        <source>Edit the board or choose another view to go on.</source>
        <extracomment>app/workspace/active_document</extracomment>
        <translation>Edita el tablero o elige otra vista para continuar.</translation>
    </message>
    <message>
        <source>Working it out</source>
        <extracomment>app/workspace/active_document</extracomment>
        <translation>Calculando</translation>
    </message>
    <message>
        <source>Undo takes that back.</source>
        <extracomment>app/workspace/editor</extracomment>
        <translation>Con Deshacer se recupera.</translation>
    </message>
    <message>
        <source>there is not enough memory for this</source>
        <extracomment>app/workspace/job_runner</extracomment>
        <translation>no hay memoria suficiente para esto</translation>
    </message>
    <message>
        <source>this could not be done, and your work is unchanged (%1)</source>
        <extracomment>app/workspace/job_runner</extracomment>
        <translation>no se pudo hacer, y tu trabajo sigue igual (%1)</translation>
    </message>
    <message>
        <source>this could not be done, and your work is unchanged</source>
        <extracomment>app/workspace/job_runner</extracomment>
        <translation>no se pudo hacer, y tu trabajo sigue igual</translation>
    </message>
    <message>
        <source>Saving</source>
        <extracomment>app/workspace/open_document</extracomment>
        <translation>Guardando</translation>
    </message>
    <message>
        <source>Not saved, and the old file is unchanged. %1</source>
        <extracomment>app/workspace/open_document</extracomment>
        <translation>No se guardó, y el archivo anterior sigue igual. %1</translation>
    </message>
    <message>
        <source>A lesson needs a page. To give it up, close it.</source>
        <extracomment>app/workspace/open_lesson</extracomment>
        <translation>Una lección necesita una página. Para descartarla, ciérrala.</translation>
    </message>
    <message>
        <source>Your answer could not be stored in %1; is the disk full? It lasts only while this lesson is open, so hand in before you close it.</source>
        <extracomment>app/workspace/open_lesson</extracomment>
        <translation>No se pudo guardar tu respuesta en %1; ¿está lleno el disco? Solo durará mientras esta lección esté abierta, así que entrega antes de cerrarla.</translation>
    </message>
    <message>
        <source>%1 could not be written, so the answers will be back next time.</source>
        <extracomment>app/workspace/open_lesson</extracomment>
        <translation>No se pudo escribir %1, así que las respuestas volverán a aparecer la próxima vez.</translation>
    </message>
    <message>
        <source>Solving the page</source>
        <extracomment>app/workspace/page_solver</extracomment>
        <translation>Resolviendo la página</translation>
    </message>
    <message>
        <source>Autosave does not work, so save by hand. %1</source>
        <extracomment>app/workspace/recovery_file</extracomment>
        <translation>El guardado automático no funciona, así que guarda a mano. %1</translation>
    </message>
    <message>
        <source>a board needs at least one row and one column</source>
        <extracomment>core/basics/limits</extracomment>
        <translation>un tablero necesita al menos una fila y una columna</translation>
    </message>
    <message>
        <source>a board of %1 × %2 is past the limit of %3 cells (4096 × 4096)</source>
        <extracomment>core/basics/limits</extracomment>
        <translation>un tablero de %1 × %2 supera el límite de %3 casillas (4096 × 4096)</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <extracomment>core/basics/phrase</extracomment>
        <translation>%1 o %2</translation>
    </message>
    <message>
        <source>half a lozenge: the triangle %1 has only a corner on that side</source>
        <extracomment>core/board/halves</extracomment>
        <translation>medio rombo: el triángulo %1 solo tiene un vértice por ese lado</translation>
    </message>
    <message>
        <source>half a domino: the &quot;%1&quot; at cell %2 needs &quot;%3&quot; to its right</source>
        <extracomment>core/board/halves</extracomment>
        <translation>medio dominó: la «%1» de la casilla %2 necesita una «%3» a su derecha</translation>
    </message>
    <message>
        <source>half a domino: the &quot;%1&quot; at cell %2 needs &quot;%3&quot; below it</source>
        <extracomment>core/board/halves</extracomment>
        <translation>medio dominó: la «%1» de la casilla %2 necesita una «%3» debajo</translation>
    </message>
    <message>
        <source>half a domino: the &quot;%1&quot; at cell %2 needs &quot;%3&quot; to its left</source>
        <extracomment>core/board/halves</extracomment>
        <translation>medio dominó: la «%1» de la casilla %2 necesita una «%3» a su izquierda</translation>
    </message>
    <message>
        <source>half a domino: the &quot;%1&quot; at cell %2 needs &quot;%3&quot; above it</source>
        <extracomment>core/board/halves</extracomment>
        <translation>medio dominó: la «%1» de la casilla %2 necesita una «%3» encima</translation>
    </message>
    <message>
        <source>each side must be at least 1</source>
        <extracomment>core/board/shapes</extracomment>
        <translation>cada lado debe medir al menos 1</translation>
    </message>
    <message>
        <source>a box needs at least one layer, one row and one column</source>
        <extracomment>core/board/shapes</extracomment>
        <translation>una caja necesita al menos una capa, una fila y una columna</translation>
    </message>
    <message>
        <source>a box of %1 × %2 × %3 is past the limit of %4 cubes along a side</source>
        <extracomment>core/board/shapes</extracomment>
        <translation>una caja de %1 × %2 × %3 supera el límite de %4 cubos por lado</translation>
    </message>
    <message>
        <source>an estimate</source>
        <extracomment>core/counting/count</extracomment>
        <translation>una estimación</translation>
    </message>
    <message>
        <source>an exact count of this board is past the limit, which is the work for a square of about %1 × %1; an estimate goes up to %2 × %2</source>
        <extracomment>core/counting/determinant_count</extracomment>
        <translation>el recuento exacto de este tablero supera el límite, que es el trabajo de un cuadrado de unos %1 × %1; una estimación llega hasta %2 × %2</translation>
    </message>
    <message>
        <source>the modulus must be from 1 to 2^63</source>
        <extracomment>core/counting/modular_count</extracomment>
        <translation>el módulo debe estar entre 1 y 2^63</translation>
    </message>
    <message>
        <source>a count modulo a number</source>
        <extracomment>core/counting/modular_count</extracomment>
        <translation>un recuento módulo un número</translation>
    </message>
    <message>
        <source>rounding errors grow too large on this board; computing with twice the digits has a limit of %1 cells, and with more than that of %2</source>
        <extracomment>core/counting/precision</extracomment>
        <translation>los errores de redondeo crecen demasiado en este tablero; calcular con el doble de cifras tiene un límite de %1 casillas, y con más aún, de %2</translation>
    </message>
    <message>
        <source>probabilities</source>
        <extracomment>core/counting/probabilities</extracomment>
        <translation>las probabilidades</translation>
    </message>
    <message>
        <source>the tilings differ on %1 cells, which is past the limit of %2 for a list</source>
        <extracomment>core/counting/tiling_list</extracomment>
        <translation>los teselados difieren en %1 casillas, lo que supera el límite de %2 para una lista</translation>
    </message>
    <message>
        <source>a page&apos;s start and length cannot be negative</source>
        <extracomment>core/counting/tiling_list</extracomment>
        <translation>el inicio y la longitud de una página no pueden ser negativos</translation>
    </message>
    <message>
        <source>this page is past the limit: only the first %1 tilings are listed</source>
        <extracomment>core/counting/tiling_list</extracomment>
        <translation>esta página supera el límite: solo se listan los primeros %1 teselados</translation>
    </message>
    <message>
        <source>%1 of this size are past the limit of %2 cells on a page</source>
        <extracomment>core/counting/tiling_list</extracomment>
        <translation>con %1 de este tamaño se supera el límite de %2 casillas por página</translation>
    </message>
    <message numerus="yes">
        <source>%n tilings</source>
        <comment>%n tiling</comment>
        <extracomment>core/counting/tiling_list</extracomment>
        <translation>
            <numerusform>%n teselado</numerusform>
            <numerusform>%n teselados</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cells depend on each other, which is past the limit of %2 (%3 × %4) for %5</source>
        <extracomment>core/counting/zones</extracomment>
        <translation>hay %1 casillas que dependen unas de otras, lo que supera el límite de %2 (%3 × %4) para %5</translation>
    </message>
    <message>
        <source>one cell or cube</source>
        <extracomment>core/document/annotation</extracomment>
        <translation>una casilla o un cubo</translation>
    </message>
    <message>
        <source>two different cells or cubes</source>
        <extracomment>core/document/annotation</extracomment>
        <translation>dos casillas o cubos distintos</translation>
    </message>
    <message>
        <source>from 1 to %1 cells or cubes</source>
        <extracomment>core/document/annotation</extracomment>
        <translation>de 1 a %1 casillas o cubos</translation>
    </message>
    <message>
        <source>some text</source>
        <extracomment>core/document/annotation</extracomment>
        <translation>algún texto</translation>
    </message>
    <message>
        <source>a text of at most %1</source>
        <extracomment>core/document/annotation</extracomment>
        <translation>un texto de %1 como máximo</translation>
    </message>
    <message numerus="yes">
        <source>%n bytes</source>
        <comment>%n byte</comment>
        <extracomment>core/document/annotation</extracomment>
        <translation>
            <numerusform>%n byte</numerusform>
            <numerusform>%n bytes</numerusform>
        </translation>
    </message>
    <message>
        <source>a formula of at most %1</source>
        <extracomment>core/document/annotation</extracomment>
        <translation>una fórmula de %1 como máximo</translation>
    </message>
    <message numerus="yes">
        <source>%n characters</source>
        <comment>%n character</comment>
        <extracomment>core/document/annotation</extracomment>
        <translation>
            <numerusform>%n carácter</numerusform>
            <numerusform>%n caracteres</numerusform>
        </translation>
    </message>
    <message>
        <source>a formula whose braces match, with no bare $, % or #</source>
        <extracomment>core/document/annotation</extracomment>
        <translation>una fórmula con las llaves emparejadas y sin $, % ni # sueltos</translation>
    </message>
    <message>
        <source>a formula on one line and in ASCII, such as \alpha</source>
        <extracomment>core/document/annotation</extracomment>
        <translation>una fórmula de una línea y en ASCII, como \alpha</translation>
    </message>
    <message>
        <source>a first step that does not come after its last</source>
        <extracomment>core/document/annotation</extracomment>
        <translation>un primer paso que no sea posterior al último</translation>
    </message>
    <message>
        <source>%1 must be text, label, arrow, outline or tint</source>
        <extracomment>core/document/annotation_json</extracomment>
        <translation>%1 debe ser text, label, arrow, outline o tint</translation>
    </message>
    <message>
        <source>%1 has %2, but needs row,column on the board, or x,y,z</source>
        <extracomment>core/document/annotation_json</extracomment>
        <translation>%1 tiene %2, pero necesita fila,columna dentro del tablero, o x,y,z</translation>
    </message>
    <message>
        <source>%1 is %2, which needs %3</source>
        <extracomment>core/document/annotation_json</extracomment>
        <translation>%1 es %2, que necesita %3</translation>
    </message>
    <message>
        <source>%1 may hold at most %2</source>
        <extracomment>core/document/annotation_json</extracomment>
        <translation>%1 puede contener como máximo %2</translation>
    </message>
    <message>
        <source>%1 need a size of at most %2</source>
        <extracomment>core/document/castle_json</extracomment>
        <translation>%1 necesita un tamaño de %2 como máximo</translation>
    </message>
    <message>
        <source>%1 has %2, but needs i j x1 y1 z1 x2 y2 z2: an unused pair on two free places that share a face, with x and y from 1 to %3 and z from 1 to %4</source>
        <extracomment>core/document/castle_json</extracomment>
        <translation>%1 tiene %2, pero necesita i j x1 y1 z1 x2 y2 z2: un par sin usar en dos lugares libres que compartan una cara, con x e y de 1 a %3 y z de 1 a %4</translation>
    </message>
    <message>
        <source>%1 must have the board&apos;s shape, with 1 to 6 for cells</source>
        <extracomment>core/document/colors_json</extracomment>
        <translation>%1 debe tener la forma del tablero, con cifras de 1 a 6 en las casillas</translation>
    </message>
    <message>
        <source>the board size n</source>
        <extracomment>core/document/constructions</extracomment>
        <translation>el tamaño n del tablero</translation>
    </message>
    <message>
        <source>the number of colors n</source>
        <extracomment>core/document/constructions</extracomment>
        <translation>el número n de colores</translation>
    </message>
    <message>
        <source>the grid of squares</source>
        <extracomment>core/document/constructions</extracomment>
        <translation>la cuadrícula de cuadrados</translation>
    </message>
    <message>
        <source>a square board</source>
        <extracomment>core/document/constructions</extracomment>
        <translation>un tablero cuadrado</translation>
    </message>
    <message>
        <source>a board with no blocked cell</source>
        <extracomment>core/document/constructions</extracomment>
        <translation>un tablero sin casillas bloqueadas</translation>
    </message>
    <message>
        <source>a size from 1 to %1</source>
        <extracomment>core/document/constructions</extracomment>
        <translation>un tamaño de 1 a %1</translation>
    </message>
    <message>
        <source>%1 must have the board&apos;s shape, with . W B for cells</source>
        <extracomment>core/document/document_json</extracomment>
        <translation>%1 debe tener la forma del tablero, con . W B en las casillas</translation>
    </message>
    <message>
        <source>%1 names %2, which is not the first half of another domino on the board</source>
        <extracomment>core/document/document_json</extracomment>
        <translation>%1 nombra %2, que no es la primera mitad de otro dominó del tablero</translation>
    </message>
    <message>
        <source>%1 needs the kind board</source>
        <extracomment>core/document/document_json</extracomment>
        <translation>%1 necesita el tipo board</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <extracomment>core/document/document_json</extracomment>
        <translation>falta %1</translation>
    </message>
    <message>
        <source>%1 must be %2</source>
        <extracomment>core/document/document_json</extracomment>
        <translation>%1 debe ser %2</translation>
    </message>
    <message>
        <source>%1 must be board, answer, %2</source>
        <extracomment>core/document/document_json</extracomment>
        <translation>%1 debe ser board, answer, %2</translation>
    </message>
    <message>
        <source>%1 must hold the digits of a whole number</source>
        <extracomment>core/document/document_json</extracomment>
        <translation>%1 debe contener las cifras de un número entero</translation>
    </message>
    <message>
        <source>%1 is %2, but must be %3</source>
        <extracomment>core/document/document_json</extracomment>
        <translation>%1 es %2, pero debe ser %3</translation>
    </message>
    <message>
        <source>%1 is %2, so a newer Dominoscope saved this file; this one reads up to version %3</source>
        <extracomment>core/document/document_json</extracomment>
        <translation>%1 es %2, así que este archivo lo guardó un Dominoscope más nuevo; este lee hasta la versión %3</translation>
    </message>
    <message>
        <source>%1-cell piece</source>
        <extracomment>core/document/drawn_pieces</extracomment>
        <translation>pieza de %1 casillas</translation>
    </message>
    <message>
        <source>the %1 at cell %2 is one more than there are</source>
        <extracomment>core/document/drawn_pieces</extracomment>
        <translation>la pieza de la casilla %2 (%1) es una más de las que hay</translation>
    </message>
    <message>
        <source>the %1 at cell %2 is not allowed: the pieces are %3</source>
        <extracomment>core/document/drawn_pieces</extracomment>
        <translation>la pieza de la casilla %2 (%1) no está permitida: las piezas son %3</translation>
    </message>
    <message>
        <source>the %1 at cell %2 is not allowed as it lies: the pieces are %3</source>
        <extracomment>core/document/drawn_pieces</extracomment>
        <translation>la pieza de la casilla %2 (%1) no está permitida en esa posición: las piezas son %3</translation>
    </message>
    <message numerus="yes">
        <source>%n pieces no longer fit, and were lifted.</source>
        <comment>%n piece no longer fits, and was lifted.</comment>
        <extracomment>core/document/edits</extracomment>
        <translation>
            <numerusform>%n pieza ya no cabe y se ha quitado.</numerusform>
            <numerusform>%n piezas ya no caben y se han quitado.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n marks were taken off.</source>
        <comment>%n mark was taken off.</comment>
        <extracomment>core/document/edits</extracomment>
        <translation>
            <numerusform>Se ha quitado %n marca.</numerusform>
            <numerusform>Se han quitado %n marcas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n annotations were cut off.</source>
        <comment>%n annotation was cut off.</comment>
        <extracomment>core/document/edits</extracomment>
        <translation>
            <numerusform>Se ha recortado %n anotación.</numerusform>
            <numerusform>Se han recortado %n anotaciones.</numerusform>
        </translation>
    </message>
    <message>
        <source>expected a size such as %1, but found %2</source>
        <extracomment>core/document/named_boards</extracomment>
        <translation>se esperaba un tamaño como %1, pero se encontró %2</translation>
    </message>
    <message>
        <source>the order</source>
        <extracomment>core/document/named_boards</extracomment>
        <translation>el orden</translation>
    </message>
    <message>
        <source>the side</source>
        <extracomment>core/document/named_boards</extracomment>
        <translation>el lado</translation>
    </message>
    <message>
        <source>%1 is no shape on the grid of %2, which has %3</source>
        <extracomment>core/document/named_boards</extracomment>
        <translation>%1 no es una forma de la cuadrícula «%2», que tiene %3</translation>
    </message>
    <message>
        <source>%1 must be squares, triangles, hexagons or cubes</source>
        <extracomment>core/document/rows_json</extracomment>
        <translation>%1 debe ser squares, triangles, hexagons o cubes</translation>
    </message>
    <message>
        <source>%1 needs the same number of rows in each layer</source>
        <extracomment>core/document/rows_json</extracomment>
        <translation>%1 necesita el mismo número de filas en cada capa</translation>
    </message>
    <message numerus="yes">
        <source>%n cells</source>
        <comment>%n cell</comment>
        <extracomment>core/document/rows_json</extracomment>
        <translation>
            <numerusform>%n casilla</numerusform>
            <numerusform>%n casillas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 needs %2 of . # L R U D in row %3</source>
        <extracomment>core/document/rows_json</extracomment>
        <translation>%1 necesita %2 de . # L R U D en la fila %3</translation>
    </message>
    <message>
        <source>%1 needs %2 of . # in row %3</source>
        <extracomment>core/document/rows_json</extracomment>
        <translation>%1 necesita %2 de . # en la fila %3</translation>
    </message>
    <message>
        <source>%1 has %2</source>
        <extracomment>core/document/rows_json</extracomment>
        <translation>%1 tiene %2</translation>
    </message>
    <message>
        <source>it looks like a board and its pieces, and --pieces parts reads it so</source>
        <extracomment>core/document/source</extracomment>
        <translation>parece un tablero con sus piezas, y --pieces parts lo lee así</translation>
    </message>
    <message>
        <source>this is not the name of a board or a construction</source>
        <extracomment>core/document/source</extracomment>
        <translation>este no es el nombre de un tablero ni de una construcción</translation>
    </message>
    <message>
        <source>--free and --cell-size say how to read a file, and this is a name</source>
        <extracomment>core/document/source</extracomment>
        <translation>--free y --cell-size indican cómo leer un archivo, y esto es un nombre</translation>
    </message>
    <message>
        <source>--blocked and --pieces parts say how to read a file, and this is a name</source>
        <extracomment>core/document/source</extracomment>
        <translation>--blocked y --pieces parts indican cómo leer un archivo, y esto es un nombre</translation>
    </message>
    <message>
        <source>--cell-size is for a picture of a board, and this is not one</source>
        <extracomment>core/document/source</extracomment>
        <translation>--cell-size es para la imagen de un tablero, y esto no lo es</translation>
    </message>
    <message>
        <source>--free is for rows of symbols, and this is a saved document</source>
        <extracomment>core/document/source</extracomment>
        <translation>--free es para filas de símbolos, y esto es un documento guardado</translation>
    </message>
    <message>
        <source>--blocked and --pieces parts are for rows of symbols, and this is a saved document</source>
        <extracomment>core/document/source</extracomment>
        <translation>--blocked y --pieces parts son para filas de símbolos, y esto es un documento guardado</translation>
    </message>
    <message>
        <source>a saved document keeps its grid, which here is %1</source>
        <extracomment>core/document/source</extracomment>
        <translation>un documento guardado conserva su cuadrícula, que aquí es «%1»</translation>
    </message>
    <message>
        <source>the problem must be %1</source>
        <extracomment>core/document/source</extracomment>
        <translation>el problema debe ser %1</translation>
    </message>
    <message>
        <source>this is not an answer of %1</source>
        <extracomment>core/document/source</extracomment>
        <translation>esto no es una respuesta de %1</translation>
    </message>
    <message>
        <source>a %1 has no board to tile; give a board such as crazy:6, rect:4x5 or a file</source>
        <extracomment>core/document/source</extracomment>
        <translation>el tipo %1 no tiene tablero que teselar; indica un tablero como crazy:6, rect:4x5 o un archivo</translation>
    </message>
    <message>
        <source>%1 needs &quot;pieces&quot;</source>
        <extracomment>core/document/tray_json</extracomment>
        <translation>%1 necesita &quot;pieces&quot;</translation>
    </message>
    <message>
        <source>%1 needs &quot;pieces&quot; other than dominoes</source>
        <extracomment>core/document/tray_json</extracomment>
        <translation>%1 necesita &quot;pieces&quot; que no sean dominós</translation>
    </message>
    <message>
        <source>%1 holds a piece that the tray does not have, or that is not on free cells</source>
        <extracomment>core/document/tray_json</extracomment>
        <translation>%1 contiene una pieza que la bandeja no tiene, o que no está sobre casillas libres</translation>
    </message>
    <message>
        <source>the file is past the limit of %1 cases</source>
        <extracomment>core/formats/board_lines</extracomment>
        <translation>el archivo supera el límite de %1 casos</translation>
    </message>
    <message>
        <source>there is no board here: the text is empty</source>
        <extracomment>core/formats/board_lines</extracomment>
        <translation>aquí no hay ningún tablero: el texto está vacío</translation>
    </message>
    <message>
        <source>there is no board here: no line reads as a row of cells</source>
        <extracomment>core/formats/board_lines</extracomment>
        <translation>aquí no hay ningún tablero: ninguna línea se lee como una fila de casillas</translation>
    </message>
    <message>
        <source>an empty line was read as a row of blocked cells (--case parts the boards there)</source>
        <extracomment>core/formats/board_lines</extracomment>
        <translation>una línea vacía se leyó como una fila de casillas bloqueadas (--case separa ahí los tableros)</translation>
    </message>
    <message>
        <source>the empty line after each row was left out</source>
        <extracomment>core/formats/board_lines</extracomment>
        <translation>se omitió la línea vacía que sigue a cada fila</translation>
    </message>
    <message>
        <source>the board is past the limit of %1 cells (4096 × 4096)</source>
        <extracomment>core/formats/board_text</extracomment>
        <translation>el tablero supera el límite de %1 casillas (4096 × 4096)</translation>
    </message>
    <message>
        <source>the header says %1, but the board has %2 and %3</source>
        <extracomment>core/formats/board_text</extracomment>
        <translation>la cabecera dice %1, pero el tablero tiene %2 y %3</translation>
    </message>
    <message numerus="yes">
        <source>%n rows</source>
        <comment>%n row</comment>
        <extracomment>core/formats/board_text</extracomment>
        <translation>
            <numerusform>%n fila</numerusform>
            <numerusform>%n filas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n columns</source>
        <comment>%n column</comment>
        <extracomment>core/formats/board_text</extracomment>
        <translation>
            <numerusform>%n columna</numerusform>
            <numerusform>%n columnas</numerusform>
        </translation>
    </message>
    <message>
        <source>each row is a layer, since lines part them</source>
        <extracomment>core/formats/board_text</extracomment>
        <translation>cada fila es una capa, porque hay líneas que las separan</translation>
    </message>
    <message>
        <source>the rows are staggered, and --grid hexagons reads them as hexagons</source>
        <extracomment>core/formats/board_text</extracomment>
        <translation>las filas están desplazadas, y --grid hexagons las lee como hexágonos</translation>
    </message>
    <message>
        <source>the symbols point up and down, and --grid triangles reads them as triangles</source>
        <extracomment>core/formats/board_text</extracomment>
        <translation>los símbolos apuntan arriba y abajo, y --grid triangles los lee como triángulos</translation>
    </message>
    <message>
        <source>it is no board of squares, so it was read as with --grid %1</source>
        <extracomment>core/formats/board_text</extracomment>
        <translation>no es un tablero de cuadrados, así que se leyó como con --grid %1</translation>
    </message>
    <message>
        <source>this line says that the grid is %1, and --grid says %2</source>
        <extracomment>core/formats/board_text</extracomment>
        <translation>esta línea dice que la cuadrícula es «%1», y --grid dice «%2»</translation>
    </message>
    <message>
        <source>a region in JSON lists free squares, so it takes no --blocked and no other grid</source>
        <extracomment>core/formats/board_text</extracomment>
        <translation>una región en JSON lista cuadrados libres, así que no admite --blocked ni otra cuadrícula</translation>
    </message>
    <message>
        <source>the file ends after %1, but line %2 gives the number of cases as %3</source>
        <extracomment>core/formats/board_text</extracomment>
        <translation>el archivo termina tras %1, pero la línea %2 dice que hay %3 casos</translation>
    </message>
    <message numerus="yes">
        <source>%n boards</source>
        <comment>%n board</comment>
        <extracomment>core/formats/board_text</extracomment>
        <translation>
            <numerusform>%n tablero</numerusform>
            <numerusform>%n tableros</numerusform>
        </translation>
    </message>
    <message>
        <source>it is case 1 of %1</source>
        <extracomment>core/formats/board_text</extracomment>
        <translation>es el caso 1 de %1</translation>
    </message>
    <message>
        <source>this triangle points down, so it shares no side with the one below</source>
        <extracomment>core/formats/cell_symbols</extracomment>
        <translation>este triángulo apunta hacia abajo, así que no comparte ningún lado con el de debajo</translation>
    </message>
    <message>
        <source>unexpected %1; a cell is %2, unless --free names the free symbols</source>
        <extracomment>core/formats/cell_symbols</extracomment>
        <translation>no se esperaba %1; una casilla es %2, salvo que --free indique los símbolos libres</translation>
    </message>
    <message>
        <source>a blank</source>
        <extracomment>core/formats/cell_symbols</extracomment>
        <translation>un espacio</translation>
    </message>
    <message>
        <source>the rows of the board have no cells</source>
        <extracomment>core/formats/cell_symbols</extracomment>
        <translation>las filas del tablero no tienen casillas</translation>
    </message>
    <message>
        <source>no cell has a symbol of --blocked</source>
        <extracomment>core/formats/cell_symbols</extracomment>
        <translation>ninguna casilla tiene un símbolo de --blocked</translation>
    </message>
    <message>
        <source>a piece may be at most %1 cells high and wide</source>
        <extracomment>core/formats/coordinate_lists</extracomment>
        <translation>una pieza puede medir como máximo %1 casillas de alto y de ancho</translation>
    </message>
    <message>
        <source>this piece is not flat, so it needs a board of cubes, such as box:3x3x3</source>
        <extracomment>core/formats/coordinate_lists</extracomment>
        <translation>esta pieza no es plana, así que necesita un tablero de cubos, como box:3x3x3</translation>
    </message>
    <message>
        <source>expected cells such as (0, 1), of whole numbers</source>
        <extracomment>core/formats/coordinate_lists</extracomment>
        <translation>se esperaban casillas como (0, 1), con números enteros</translation>
    </message>
    <message>
        <source>the list ends before its closing bracket</source>
        <extracomment>core/formats/coordinate_lists</extracomment>
        <translation>la lista termina antes de su corchete de cierre</translation>
    </message>
    <message>
        <source>each cell of a piece needs two numbers, or each three, and may be listed only once</source>
        <extracomment>core/formats/coordinate_lists</extracomment>
        <translation>las casillas de una pieza necesitan todas dos números o todas tres, y no pueden repetirse</translation>
    </message>
    <message>
        <source>each list of zeros and ones was read as a row of a drawing</source>
        <extracomment>core/formats/coordinate_lists</extracomment>
        <translation>cada lista de ceros y unos se leyó como una fila de un dibujo</translation>
    </message>
    <message>
        <source>the numbers were read as (row, column)</source>
        <extracomment>core/formats/coordinate_lists</extracomment>
        <translation>los números se leyeron como (fila, columna)</translation>
    </message>
    <message>
        <source>the numbers were read as (layer, row, column)</source>
        <extracomment>core/formats/coordinate_lists</extracomment>
        <translation>los números se leyeron como (capa, fila, columna)</translation>
    </message>
    <message>
        <source>unexpected %1; draw a piece in one symbol, with dots or spaces for its gaps</source>
        <extracomment>core/formats/drawn_parts</extracomment>
        <translation>no se esperaba %1; dibuja cada pieza con un solo símbolo, y con puntos o espacios en sus huecos</translation>
    </message>
    <message>
        <source>this looks like XML, of which only an SVG figure from Dominoscope is read; give rows of . and #</source>
        <extracomment>core/formats/foreign_forms</extracomment>
        <translation>esto parece XML, del que solo se leen las figuras SVG de Dominoscope; escribe filas de . y #</translation>
    </message>
    <message>
        <source>this looks like a picture drawn with lines, which is not read; give one symbol for each cell: . and # for a board, or a letter for each piece of a tiling</source>
        <extracomment>core/formats/foreign_forms</extracomment>
        <translation>esto parece un dibujo hecho con líneas, que no se lee; escribe un símbolo por casilla: . y # para un tablero, o una letra por pieza para un teselado</translation>
    </message>
    <message>
        <source>%1 looks like a size with no board below it; add rows of . and #, or give rect:%2x%3</source>
        <extracomment>core/formats/foreign_forms</extracomment>
        <translation>%1 parece un tamaño sin tablero debajo; añade filas de . y #, o escribe rect:%2x%3</translation>
    </message>
    <message>
        <source>the header %1 looks like the width before the height; write &quot;%2 %3&quot;, rows first, or leave the line out</source>
        <extracomment>core/formats/foreign_forms</extracomment>
        <translation>la cabecera %1 parece dar el ancho antes que el alto; escribe «%2 %3», con las filas primero, o quita la línea</translation>
    </message>
    <message>
        <source>the VAX letter &quot;%1&quot; forbids a pairing, which Dominoscope&apos;s boards cannot do; only X and space are read</source>
        <extracomment>core/formats/foreign_forms</extracomment>
        <translation>la letra VAX «%1» prohíbe un emparejamiento, algo que los tableros de Dominoscope no admiten; solo se leen X y el espacio</translation>
    </message>
    <message>
        <source>this looks like a list of holes or coordinates, which is not read; give the board as rows, with . for a free cell and # for a hole</source>
        <extracomment>core/formats/foreign_forms</extracomment>
        <translation>esto parece una lista de agujeros o coordenadas, que no se lee; escribe el tablero por filas, con . para una casilla libre y # para un agujero</translation>
    </message>
    <message>
        <source>this looks like a picture drawn with lines, which is not read; give ^ or v for each triangle</source>
        <extracomment>core/formats/grid_reading</extracomment>
        <translation>esto parece un dibujo hecho con líneas, que no se lee; escribe ^ o v por cada triángulo</translation>
    </message>
    <message>
        <source>the first triangle was read as pointing up (^ and v say which way)</source>
        <extracomment>core/formats/grid_reading</extracomment>
        <translation>el primer triángulo se leyó apuntando hacia arriba (^ y v indican el sentido)</translation>
    </message>
    <message>
        <source>the first triangle was read as pointing down (^ and v say which way)</source>
        <extracomment>core/formats/grid_reading</extracomment>
        <translation>el primer triángulo se leyó apuntando hacia abajo (^ y v indican el sentido)</translation>
    </message>
    <message>
        <source>the rows were centered</source>
        <extracomment>core/formats/grid_rows</extracomment>
        <translation>las filas se centraron</translation>
    </message>
    <message>
        <source>the rows are not staggered, so each was set half a cell right of the one above</source>
        <extracomment>core/formats/grid_rows</extracomment>
        <translation>las filas no están desplazadas, así que cada una se puso media casilla a la derecha de la anterior</translation>
    </message>
    <message>
        <source>each row of hexagons must stand half a cell left or right of the one above, and this one does not</source>
        <extracomment>core/formats/grid_rows</extracomment>
        <translation>cada fila de hexágonos debe estar media casilla a la izquierda o a la derecha de la anterior, y esta no lo está</translation>
    </message>
    <message>
        <source>this layer has %1, but the first has %2</source>
        <extracomment>core/formats/grid_rows</extracomment>
        <translation>esta capa tiene %1, pero la primera tiene %2</translation>
    </message>
    <message>
        <source>&quot;0&quot; was read as a piece</source>
        <extracomment>core/formats/label_grid</extracomment>
        <translation>«0» se leyó como una pieza</translation>
    </message>
    <message>
        <source>touching cells with one label are a piece, which makes %1</source>
        <extracomment>core/formats/label_grid</extracomment>
        <translation>las casillas contiguas con la misma etiqueta son una pieza, lo que da %1</translation>
    </message>
    <message numerus="yes">
        <source>%n pieces</source>
        <comment>%n piece</comment>
        <extracomment>core/formats/label_grid</extracomment>
        <translation>
            <numerusform>%n pieza</numerusform>
            <numerusform>%n piezas</numerusform>
        </translation>
    </message>
    <message>
        <source>a picture %1 pixels wide and %2 high is no whole number of cells of %3 pixels</source>
        <extracomment>core/formats/mask</extracomment>
        <translation>una imagen de %1 píxeles de ancho y %2 de alto no da un número entero de casillas de %3 píxeles</translation>
    </message>
    <message>
        <source>%1; --cell-size reads a picture with several pixels for each cell</source>
        <extracomment>core/formats/mask</extracomment>
        <translation>%1; --cell-size lee una imagen con varios píxeles por casilla</translation>
    </message>
    <message>
        <source>the picture looks scaled up, and --cell-size %1 reads it as %2 × %3</source>
        <extracomment>core/formats/mask</extracomment>
        <translation>la imagen parece ampliada, y --cell-size %1 la lee como %2 × %3</translation>
    </message>
    <message numerus="yes">
        <source>%n cells had both colors</source>
        <comment>%n cell had both colors</comment>
        <extracomment>core/formats/mask</extracomment>
        <translation>
            <numerusform>%n casilla tenía los dos colores</numerusform>
            <numerusform>%n casillas tenían los dos colores</numerusform>
        </translation>
    </message>
    <message>
        <source>each white or clear pixel was read as a free cell</source>
        <extracomment>core/formats/mask</extracomment>
        <translation>cada píxel blanco o transparente se leyó como una casilla libre</translation>
    </message>
    <message>
        <source>each dark pixel was read as a free cell</source>
        <extracomment>core/formats/mask</extracomment>
        <translation>cada píxel oscuro se leyó como una casilla libre</translation>
    </message>
    <message>
        <source>each white or clear square of %1 × %1 pixels was read as a free cell</source>
        <extracomment>core/formats/mask</extracomment>
        <translation>cada cuadrado blanco o transparente de %1 × %1 píxeles se leyó como una casilla libre</translation>
    </message>
    <message>
        <source>each dark square of %1 × %1 pixels was read as a free cell</source>
        <extracomment>core/formats/mask</extracomment>
        <translation>cada cuadrado oscuro de %1 × %1 píxeles se leyó como una casilla libre</translation>
    </message>
    <message>
        <source>unexpected %1 after the end of the list</source>
        <extracomment>core/formats/matrix_literal</extracomment>
        <translation>no se esperaba %1 tras el final de la lista</translation>
    </message>
    <message>
        <source>the list has no cells</source>
        <extracomment>core/formats/matrix_literal</extracomment>
        <translation>la lista no tiene casillas</translation>
    </message>
    <message>
        <source>brackets nest past the limit of 2 levels: a board is a list of rows</source>
        <extracomment>core/formats/matrix_literal</extracomment>
        <translation>los corchetes superan el límite de 2 niveles: un tablero es una lista de filas</translation>
    </message>
    <message>
        <source>this bracket closes nothing</source>
        <extracomment>core/formats/matrix_literal</extracomment>
        <translation>este corchete no cierra nada</translation>
    </message>
    <message>
        <source>this matrix is transposed by the mark after it; give its rows as they are to lie</source>
        <extracomment>core/formats/matrix_literal</extracomment>
        <translation>el signo que sigue a esta matriz la traspone; escribe sus filas tal como deben quedar</translation>
    </message>
    <message>
        <source>this looks like a pair of brackets for each cell; give one symbol for each, such as . and #</source>
        <extracomment>core/formats/matrix_literal</extracomment>
        <translation>esto parece un par de corchetes por casilla; escribe un símbolo por cada una, como . y #</translation>
    </message>
    <message>
        <source>a PolySolver puzzle</source>
        <extracomment>core/formats/other_tools</extracomment>
        <translation>un rompecabezas de PolySolver</translation>
    </message>
    <message>
        <source>a definition for the polycube solver</source>
        <extracomment>core/formats/other_tools</extracomment>
        <translation>una definición para el resolutor polycube</translation>
    </message>
    <message>
        <source>input for Knuth&apos;s polyomino and exact cover programs</source>
        <extracomment>core/formats/other_tools</extracomment>
        <translation>una entrada para los programas de poliominós y cobertura exacta de Knuth</translation>
    </message>
    <message>
        <source>a PuzzleSolver3D puzzle</source>
        <extracomment>core/formats/other_tools</extracomment>
        <translation>un rompecabezas de PuzzleSolver3D</translation>
    </message>
    <message>
        <source>a Polyform Puzzler script</source>
        <extracomment>core/formats/other_tools</extracomment>
        <translation>un script de Polyform Puzzler</translation>
    </message>
    <message>
        <source>a puzzlecad model</source>
        <extracomment>core/formats/other_tools</extracomment>
        <translation>un modelo de puzzlecad</translation>
    </message>
    <message>
        <source>a DIMACS formula</source>
        <extracomment>core/formats/other_tools</extracomment>
        <translation>una fórmula DIMACS</translation>
    </message>
    <message>
        <source>this looks like %1, which is not read; give the board as rows or as a name such as rect:3x5, and give --pieces a file of drawings or of lists such as (0,0) (0,1) (1,0)</source>
        <extracomment>core/formats/other_tools</extracomment>
        <translation>esto parece %1, que no se lee; indica el tablero por filas o con un nombre como rect:3x5, y pasa a --pieces un archivo de dibujos o de listas como (0,0) (0,1) (1,0)</translation>
    </message>
    <message>
        <source>this looks like numbered shapes, and then regions with how many of each; give one region as rect:%1 and its shapes to --pieces, as in &apos;#.#/###:1,##/#.:2&apos;; pack fits them with gaps</source>
        <extracomment>core/formats/other_tools</extracomment>
        <translation>esto parece una serie de formas numeradas, seguida de regiones con cuántas hay de cada una; indica una región como rect:%1 y pasa sus formas a --pieces, como en &apos;#.#/###:1,##/#.:2&apos;; pack las encaja con huecos</translation>
    </message>
    <message>
        <source>read as %1 × %2 cells</source>
        <extracomment>core/formats/reading_note</extracomment>
        <translation>leído como %1 × %2 casillas</translation>
    </message>
    <message numerus="yes">
        <source>read as %n layers of %1 × %2 cubes</source>
        <comment>read as %n layer of %1 × %2 cubes</comment>
        <extracomment>core/formats/reading_note</extracomment>
        <translation>
            <numerusform>leído como %n capa de %1 × %2 cubos</numerusform>
            <numerusform>leído como %n capas de %1 × %2 cubos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>read as %n triangles in %1</source>
        <comment>read as %n triangle in %1</comment>
        <extracomment>core/formats/reading_note</extracomment>
        <translation>
            <numerusform>leído como %n triángulo en %1</numerusform>
            <numerusform>leído como %n triángulos en %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>read as %n hexagons in %1</source>
        <comment>read as %n hexagon in %1</comment>
        <extracomment>core/formats/reading_note</extracomment>
        <translation>
            <numerusform>leído como %n hexágono en %1</numerusform>
            <numerusform>leído como %n hexágonos en %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1; %2</source>
        <extracomment>core/formats/reading_note</extracomment>
        <translation>%1; %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <extracomment>core/formats/reading_note</extracomment>
        <translation>%1, %2</translation>
    </message>
    <message numerus="yes">
        <source>lines %1 were left out</source>
        <comment>line %1 was left out</comment>
        <extracomment>core/formats/reading_note</extracomment>
        <translation>
            <numerusform>se omitió la línea %1</numerusform>
            <numerusform>se omitieron las líneas %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was read as a free cell</source>
        <extracomment>core/formats/reading_note</extracomment>
        <translation>%1 se leyó como casilla libre</translation>
    </message>
    <message>
        <source>%1 was read as a blocked cell</source>
        <extracomment>core/formats/reading_note</extracomment>
        <translation>%1 se leyó como casilla bloqueada</translation>
    </message>
    <message>
        <source>this JSON is neither a Dominoscope document nor a region with a list of &quot;vertices&quot;</source>
        <extracomment>core/formats/region</extracomment>
        <translation>este JSON no es un documento de Dominoscope ni una región con una lista &quot;vertices&quot;</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must list cells such as {&quot;x&quot;: 0, &quot;y&quot;: 0}, in whole numbers</source>
        <extracomment>core/formats/region</extracomment>
        <translation>&quot;%1&quot; debe listar casillas como {&quot;x&quot;: 0, &quot;y&quot;: 0}, con números enteros</translation>
    </message>
    <message>
        <source>x = %1, y = %2 is row 1, column 1</source>
        <extracomment>core/formats/region</extracomment>
        <translation>x = %1, y = %2 es la fila 1, columna 1</translation>
    </message>
    <message>
        <source>an indent of %1 was left out</source>
        <extracomment>core/formats/symbol_grid</extracomment>
        <translation>se omitió una sangría de %1</translation>
    </message>
    <message numerus="yes">
        <source>%n spaces</source>
        <comment>%n space</comment>
        <extracomment>core/formats/symbol_grid</extracomment>
        <translation>
            <numerusform>%n espacio</numerusform>
            <numerusform>%n espacios</numerusform>
        </translation>
    </message>
    <message>
        <source>a cell is %1 characters wide</source>
        <extracomment>core/formats/symbol_grid</extracomment>
        <translation>una casilla ocupa %1 caracteres</translation>
    </message>
    <message>
        <source>empty fields at the end of every row were left out</source>
        <extracomment>core/formats/symbol_grid</extracomment>
        <translation>se omitieron los campos vacíos del final de cada fila</translation>
    </message>
    <message>
        <source>a tab in a drawing has no fixed width; use spaces</source>
        <extracomment>core/formats/symbol_grid</extracomment>
        <translation>un tabulador no tiene ancho fijo en un dibujo; usa espacios</translation>
    </message>
    <message>
        <source>an empty row in the middle of the board</source>
        <extracomment>core/formats/symbol_grid</extracomment>
        <translation>una fila vacía en medio del tablero</translation>
    </message>
    <message>
        <source>row %1 has %2, but the rows above it have %3</source>
        <extracomment>core/formats/symbol_grid</extracomment>
        <translation>la fila %1 tiene %2, pero las de encima tienen %3</translation>
    </message>
    <message>
        <source>--pieces parts needs a board and at least one piece, drawn so that they do not touch</source>
        <extracomment>core/formats/tray_file</extracomment>
        <translation>--pieces parts necesita un tablero y al menos una pieza, dibujados sin tocarse</translation>
    </message>
    <message>
        <source>the board is the largest part, from line %1 on, and the others are %2: %3</source>
        <extracomment>core/formats/tray_file</extracomment>
        <translation>el tablero es la parte mayor, desde la línea %1, y las demás son %2: %3</translation>
    </message>
    <message>
        <source>the pieces have %1 cells and the board has %2</source>
        <extracomment>core/formats/tray_file</extracomment>
        <translation>las piezas tienen %1 casillas y el tablero tiene %2</translation>
    </message>
    <message>
        <source>a file of pieces is past the limit of %1 MiB</source>
        <extracomment>core/formats/tray_file</extracomment>
        <translation>el archivo de piezas supera el límite de %1 MiB</translation>
    </message>
    <message>
        <source>a tray may have at most %1 different pieces</source>
        <extracomment>core/formats/tray_file</extracomment>
        <translation>una bandeja puede tener como máximo %1 piezas distintas</translation>
    </message>
    <message>
        <source>there are no pieces here; draw each in one symbol, with an empty line between them</source>
        <extracomment>core/formats/tray_file</extracomment>
        <translation>aquí no hay piezas; dibuja cada una con un solo símbolo, y deja una línea vacía entre ellas</translation>
    </message>
    <message>
        <source>read as %1: %2</source>
        <extracomment>core/formats/tray_file</extracomment>
        <translation>leído como %1: %2</translation>
    </message>
    <message>
        <source>this looks like a size and then pieces; give the board as rect:%1x%2, and this file to --pieces</source>
        <extracomment>core/formats/tray_file</extracomment>
        <translation>esto parece un tamaño seguido de piezas; indica el tablero como rect:%1x%2 y pasa este archivo a --pieces</translation>
    </message>
    <message>
        <source>%1; if these are pieces, give a board such as rect:6x10, and this file to --pieces</source>
        <extracomment>core/formats/tray_file</extracomment>
        <translation>%1; si son piezas, indica un tablero como rect:6x10 y pasa este archivo a --pieces</translation>
    </message>
    <message>
        <source>triangles point up and down in turn, along a row and down a column</source>
        <extracomment>core/formats/triangle_symbols</extracomment>
        <translation>los triángulos apuntan alternativamente arriba y abajo, tanto en una fila como en una columna</translation>
    </message>
    <message>
        <source>unexpected %1; a voxel is #, + or _</source>
        <extracomment>core/formats/voxel_puzzle</extracomment>
        <translation>no se esperaba %1; un vóxel es #, + o _</translation>
    </message>
    <message>
        <source>this shape has %1, but its size is %2 × %3 × %4</source>
        <extracomment>core/formats/voxel_puzzle</extracomment>
        <translation>esta forma tiene %1, pero su tamaño es %2 × %3 × %4</translation>
    </message>
    <message numerus="yes">
        <source>%n voxels</source>
        <comment>%n voxel</comment>
        <extracomment>core/formats/voxel_puzzle</extracomment>
        <translation>
            <numerusform>%n vóxel</numerusform>
            <numerusform>%n vóxeles</numerusform>
        </translation>
    </message>
    <message>
        <source>this shape is past the limit of %1 cells</source>
        <extracomment>core/formats/voxel_puzzle</extracomment>
        <translation>esta forma supera el límite de %1 casillas</translation>
    </message>
    <message>
        <source>this puzzle cannot be set on the grid of %1</source>
        <extracomment>core/formats/voxel_puzzle</extracomment>
        <translation>este rompecabezas no se puede plantear en la cuadrícula «%1»</translation>
    </message>
    <message>
        <source>the pieces of this BurrTools puzzle are %1</source>
        <extracomment>core/formats/voxel_puzzle</extracomment>
        <translation>las piezas de este rompecabezas de BurrTools son %1</translation>
    </message>
    <message>
        <source>whether an assembly can be taken apart is not checked</source>
        <extracomment>core/formats/voxel_puzzle</extracomment>
        <translation>no se comprueba si un montaje se puede desarmar</translation>
    </message>
    <message>
        <source>this problem lacks its result, or names a shape that is not there</source>
        <extracomment>core/formats/voxel_puzzle</extracomment>
        <translation>a este problema le falta su resultado, o nombra una forma que no existe</translation>
    </message>
    <message>
        <source>this shape is empty</source>
        <extracomment>core/formats/voxel_puzzle</extracomment>
        <translation>esta forma está vacía</translation>
    </message>
    <message>
        <source>the range from %1 to %2 is empty</source>
        <extracomment>core/formats/voxel_puzzle</extracomment>
        <translation>el intervalo de %1 a %2 está vacío</translation>
    </message>
    <message>
        <source>optional cells (+) in a piece are not supported</source>
        <extracomment>core/formats/voxel_puzzle</extracomment>
        <translation>no se admiten casillas opcionales (+) en una pieza</translation>
    </message>
    <message>
        <source>color constraints are not supported, and this piece has a color that may not lie on all of the result&apos;s</source>
        <extracomment>core/formats/voxel_puzzle</extracomment>
        <translation>no se admiten restricciones de color, y esta pieza tiene un color que no puede ir sobre todos los del resultado</translation>
    </message>
    <message>
        <source>this problem has no pieces</source>
        <extracomment>core/formats/voxel_puzzle</extracomment>
        <translation>este problema no tiene piezas</translation>
    </message>
    <message>
        <source>the pieces have no cells to spare, so the optional cells stay empty</source>
        <extracomment>core/formats/voxel_puzzle</extracomment>
        <translation>a las piezas no les sobran casillas, así que las opcionales quedan vacías</translation>
    </message>
    <message>
        <source>the optional cells must all be filled</source>
        <extracomment>core/formats/voxel_puzzle</extracomment>
        <translation>hay que llenar todas las casillas opcionales</translation>
    </message>
    <message>
        <source>all cells are optional, so a piece of one cell stands for each that stays empty</source>
        <extracomment>core/formats/voxel_puzzle</extracomment>
        <translation>todas las casillas son opcionales, así que una pieza de una casilla representa cada una que queda vacía</translation>
    </message>
    <message>
        <source>a result with optional cells (+), of which only some are to be filled, is not supported</source>
        <extracomment>core/formats/voxel_puzzle</extracomment>
        <translation>no se admite un resultado con casillas opcionales (+) de las que solo hay que llenar algunas</translation>
    </message>
    <message>
        <source>a BurrTools puzzle is written only for squares and cubes, and this board is of %1</source>
        <extracomment>core/formats/voxel_puzzle</extracomment>
        <translation>un rompecabezas de BurrTools solo se escribe para cuadrados y cubos, y la cuadrícula de este tablero es «%1»</translation>
    </message>
    <message>
        <source>a BurrTools puzzle needs a free cell</source>
        <extracomment>core/formats/voxel_puzzle</extracomment>
        <translation>un rompecabezas de BurrTools necesita una casilla libre</translation>
    </message>
    <message>
        <source>a BurrTools puzzle is written for at most %1 cells</source>
        <extracomment>core/formats/voxel_puzzle</extracomment>
        <translation>un rompecabezas de BurrTools se escribe para %1 casillas como máximo</translation>
    </message>
    <message>
        <source>BurrTools turns pieces in space, so it cannot keep %1 from turning or flipping</source>
        <extracomment>core/formats/voxel_puzzle</extracomment>
        <translation>BurrTools gira las piezas en el espacio, así que no puede impedir que %1 gire o se voltee</translation>
    </message>
    <message>
        <source>a number of pieces may be at most %1</source>
        <extracomment>core/formats/voxel_puzzle</extracomment>
        <translation>una cantidad de piezas puede ser como máximo %1</translation>
    </message>
    <message>
        <source>a flip path needs two tilings of one board</source>
        <extracomment>core/heights/flips</extracomment>
        <translation>un camino de giros necesita dos teselados del mismo tablero</translation>
    </message>
    <message>
        <source>the shortest path has %1 flips, which is past the limit of %2</source>
        <extracomment>core/heights/flips</extracomment>
        <translation>el camino más corto tiene %1 giros, lo que supera el límite de %2</translation>
    </message>
    <message>
        <source>only a board of squares has fault lines</source>
        <extracomment>core/pieces/count</extracomment>
        <translation>solo un tablero de cuadrados tiene líneas de fractura</translation>
    </message>
    <message>
        <source>counting these tilings takes more time than allowed</source>
        <extracomment>core/pieces/count</extracomment>
        <translation>contar estos teselados requiere más tiempo del permitido</translation>
    </message>
    <message>
        <source>counting these tilings takes more memory than allowed</source>
        <extracomment>core/pieces/count</extracomment>
        <translation>contar estos teselados requiere más memoria de la permitida</translation>
    </message>
    <message>
        <source>only a tiling can count one kind of piece</source>
        <extracomment>core/pieces/optima/bounds/goal</extracomment>
        <translation>solo en un teselado se puede contar un tipo de pieza</translation>
    </message>
    <message>
        <source>the piece to count is not in the tray</source>
        <extracomment>core/pieces/optima/bounds/goal</extracomment>
        <translation>la pieza que hay que contar no está en la bandeja</translation>
    </message>
    <message>
        <source>name one piece of the tray, without a number, or all</source>
        <extracomment>core/pieces/optima/bounds/goal</extracomment>
        <translation>indica una pieza de la bandeja, sin número, o all</translation>
    </message>
    <message>
        <source>%1 is not among the pieces %2</source>
        <extracomment>core/pieces/optima/bounds/goal</extracomment>
        <translation>%1 no está entre las piezas %2</translation>
    </message>
    <message>
        <source>%1 × %2 = %3</source>
        <extracomment>core/pieces/optima/words/amounts</extracomment>
        <translation>%1 × %2 = %3</translation>
    </message>
    <message>
        <source>piece</source>
        <extracomment>core/pieces/optima/words/amounts</extracomment>
        <translation>pieza</translation>
    </message>
    <message>
        <source>A search ruled out anything better than %1, but found no short reason.</source>
        <extracomment>core/pieces/optima/words/reasons</extracomment>
        <translation>Una búsqueda descartó todo resultado mejor que %1, pero no encontró una razón breve.</translation>
    </message>
    <message>
        <source>No choice from the tray that has just the board&apos;s area holds more than %1.</source>
        <extracomment>core/pieces/optima/words/reasons</extracomment>
        <translation>Ninguna elección de la bandeja con el área exacta del tablero tiene más de %1.</translation>
    </message>
    <message>
        <source>No choice from the tray that has just the board&apos;s area holds fewer than %1.</source>
        <extracomment>core/pieces/optima/words/reasons</extracomment>
        <translation>Ninguna elección de la bandeja con el área exacta del tablero tiene menos de %1.</translation>
    </message>
    <message numerus="yes">
        <source>Here are %n places for a piece, and no two share a cell.</source>
        <comment>Here is %n place for a piece.</comment>
        <extracomment>core/pieces/optima/words/reasons</extracomment>
        <translation>
            <numerusform>Aquí hay %n lugar para una pieza.</numerusform>
            <numerusform>Aquí hay %n lugares para una pieza, sin ninguna casilla en común.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give these places for a piece the numbers shown. They add up to %1.</source>
        <extracomment>core/pieces/optima/words/reasons</extracomment>
        <translation>Da a estos lugares para una pieza los números indicados. Suman %1.</translation>
    </message>
    <message numerus="yes">
        <source>Each of the %n needs a blocked cell of its own.</source>
        <comment>It needs a blocked cell.</comment>
        <extracomment>core/pieces/optima/words/reasons</extracomment>
        <translation>
            <numerusform>Necesita una casilla bloqueada.</numerusform>
            <numerusform>Cada uno de los %n necesita su propia casilla bloqueada.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each place needs a blocked cell, and the places on any one cell add up to at most %1.</source>
        <extracomment>core/pieces/optima/words/reasons</extracomment>
        <translation>Cada lugar necesita una casilla bloqueada, y los lugares que pasan por una misma casilla suman como máximo %1.</translation>
    </message>
    <message>
        <source>So %1 would spoil places worth at most %2, and not all %3.</source>
        <extracomment>core/pieces/optima/words/reasons</extracomment>
        <translation>Así, con %1 se anularían lugares por un valor máximo de %2, y no el total de %3.</translation>
    </message>
    <message>
        <source>In a jam, some piece overlaps each place. One piece overlaps at most %1.</source>
        <extracomment>core/pieces/optima/words/reasons</extracomment>
        <translation>En un atasco, alguna pieza invade cada lugar. Una pieza invade como máximo %1.</translation>
    </message>
    <message>
        <source>So %1 would overlap at most %2, and not all %3.</source>
        <extracomment>core/pieces/optima/words/reasons</extracomment>
        <translation>Así, con %1 se invadirían como máximo %2, y no los %3.</translation>
    </message>
    <message>
        <source>In a jam, some piece overlaps each place. Those that one piece overlaps add up to at most %1.</source>
        <extracomment>core/pieces/optima/words/reasons</extracomment>
        <translation>En un atasco, alguna pieza invade cada lugar. Los que invade una sola pieza suman como máximo %1.</translation>
    </message>
    <message numerus="yes">
        <source>Mark off these %n parts.</source>
        <comment>Look at this part of the board.</comment>
        <extracomment>core/pieces/optima/words/reasons</extracomment>
        <translation>
            <numerusform>Mira esta parte del tablero.</numerusform>
            <numerusform>Separa estas %n partes.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 + %2</source>
        <extracomment>core/pieces/optima/words/reasons</extracomment>
        <translation>%1 + %2</translation>
    </message>
    <message>
        <source>Together they need %1.</source>
        <extracomment>core/pieces/optima/words/reasons</extracomment>
        <translation>Juntas necesitan %1.</translation>
    </message>
    <message>
        <source>%1 = %2</source>
        <extracomment>core/pieces/optima/words/reasons</extracomment>
        <translation>%1 = %2</translation>
    </message>
    <message>
        <source>A piece covers at most %1, so %2 would cover at most %3.</source>
        <extracomment>core/pieces/optima/words/reasons</extracomment>
        <translation>Una pieza cubre como máximo %1, así que con %2 se cubrirían como máximo %3.</translation>
    </message>
    <message>
        <source>With fewer cells taken than its number, each still holds a piece.</source>
        <extracomment>core/pieces/optima/words/reasons</extracomment>
        <translation>Con menos casillas ocupadas que su número, en cada una sigue cabiendo una pieza.</translation>
    </message>
    <message>
        <source>Let the tray ask for that.</source>
        <extracomment>core/pieces/optima/words/reasons</extracomment>
        <translation>Hagamos que la bandeja pida eso.</translation>
    </message>
    <message>
        <source>Suppose that a tiling had at least %1.</source>
        <extracomment>core/pieces/optima/words/reasons</extracomment>
        <translation>Supón que un teselado tuviera al menos %1.</translation>
    </message>
    <message>
        <source>Suppose that a tiling had no %1.</source>
        <extracomment>core/pieces/optima/words/reasons</extracomment>
        <translation>Supón que un teselado no usara la pieza «%1».</translation>
    </message>
    <message>
        <source>Suppose that a tiling had at most %1.</source>
        <extracomment>core/pieces/optima/words/reasons</extracomment>
        <translation>Supón que un teselado tuviera como máximo %1.</translation>
    </message>
    <message>
        <source>To have just the board&apos;s area, it would need at least %1.</source>
        <extracomment>core/pieces/optima/words/reasons</extracomment>
        <translation>Para tener justo el área del tablero, necesitaría al menos %1.</translation>
    </message>
    <message>
        <source>To have just the board&apos;s area, it could hold at most %1.</source>
        <extracomment>core/pieces/optima/words/reasons</extracomment>
        <translation>Para tener justo el área del tablero, podría tener como máximo %1.</translation>
    </message>
    <message>
        <source>If there were room for %1, they would tile the board.</source>
        <extracomment>core/pieces/optima/words/reasons</extracomment>
        <translation>Si hubiera sitio para %1, el tablero quedaría teselado.</translation>
    </message>
    <message numerus="yes">
        <source>If there were room for %1, they would tile the board along with %n monominoes in the gaps.</source>
        <comment>If there were room for %1, they would tile the board along with %n monomino in the gap.</comment>
        <extracomment>core/pieces/optima/words/reasons</extracomment>
        <translation>
            <numerusform>Si hubiera sitio para %1, el tablero quedaría teselado con %n monominó en el hueco.</numerusform>
            <numerusform>Si hubiera sitio para %1, el tablero quedaría teselado con %n monominós en los huecos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>If there were room for %1, they would tile the board along with at most %n monominoes in the gaps.</source>
        <comment>If there were room for %1, they would tile the board along with at most %n monomino in the gap.</comment>
        <extracomment>core/pieces/optima/words/reasons</extracomment>
        <translation>
            <numerusform>Si hubiera sitio para %1, el tablero quedaría teselado con %n monominó como máximo en los huecos.</numerusform>
            <numerusform>Si hubiera sitio para %1, el tablero quedaría teselado con %n monominós como máximo en los huecos.</numerusform>
        </translation>
    </message>
    <message>
        <source>a part of %1 × %2</source>
        <extracomment>core/pieces/optima/words/reasons</extracomment>
        <translation>una parte de %1 × %2</translation>
    </message>
    <message>
        <source>a part of this shape</source>
        <extracomment>core/pieces/optima/words/reasons</extracomment>
        <translation>una parte con esta forma</translation>
    </message>
    <message>
        <source>A piece fits into %1, so that needs a blocked cell.</source>
        <extracomment>core/pieces/optima/words/reasons</extracomment>
        <translation>En %1 cabe una pieza, así que necesita una casilla bloqueada.</translation>
    </message>
    <message numerus="yes">
        <source>With any %n cells blocked, %1 still holds a piece, so it needs %2.</source>
        <comment>With any one cell blocked, %1 still holds a piece, so it needs %2.</comment>
        <extracomment>core/pieces/optima/words/reasons</extracomment>
        <translation>
            <numerusform>Con una sola casilla bloqueada, en %1 sigue cabiendo una pieza, así que necesita %2.</numerusform>
            <numerusform>Con %n casillas bloqueadas cualesquiera, en %1 sigue cabiendo una pieza, así que necesita %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>A piece fits into %1, so a jam covers a cell of it.</source>
        <extracomment>core/pieces/optima/words/reasons</extracomment>
        <translation>En %1 cabe una pieza, así que un atasco cubre alguna de sus casillas.</translation>
    </message>
    <message numerus="yes">
        <source>With any %n cells covered, %1 still holds a piece, so a jam covers %2 of its cells.</source>
        <comment>With any one cell covered, %1 still holds a piece, so a jam covers %2 of its cells.</comment>
        <extracomment>core/pieces/optima/words/reasons</extracomment>
        <translation>
            <numerusform>Con una sola casilla cubierta, en %1 sigue cabiendo una pieza, así que un atasco cubre %2 de sus casillas.</numerusform>
            <numerusform>Con %n casillas cubiertas cualesquiera, en %1 sigue cabiendo una pieza, así que un atasco cubre %2 de sus casillas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Until %1 are laid, the tray still has each piece that is shown.</source>
        <extracomment>core/pieces/optima/words/reasons</extracomment>
        <translation>Hasta colocar %1, la bandeja sigue teniendo todas las piezas que se muestran.</translation>
    </message>
    <message>
        <source>Nothing is less than none.</source>
        <extracomment>core/pieces/optima/words/reasons</extracomment>
        <translation>No hay nada menor que cero.</translation>
    </message>
    <message>
        <source>The pattern repeats.</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation>El patrón se repite.</translation>
    </message>
    <message>
        <source>It is put together from small rectangles.</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation>Está formado por rectángulos pequeños.</translation>
    </message>
    <message>
        <source>It looks the same after a quarter turn.</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation>Se ve igual tras un cuarto de vuelta.</translation>
    </message>
    <message>
        <source>It looks the same after a third of a turn.</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation>Se ve igual tras un tercio de vuelta.</translation>
    </message>
    <message>
        <source>It looks the same after a half turn.</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation>Se ve igual tras media vuelta.</translation>
    </message>
    <message>
        <source>It is its own mirror image.</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation>Es igual a su reflejo.</translation>
    </message>
    <message>
        <source>No piece is laid.</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation>No hay ninguna pieza colocada.</translation>
    </message>
    <message>
        <source>No piece fits as it is.</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation>Tal como está, no cabe ninguna pieza.</translation>
    </message>
    <message>
        <source>There is room for %1.</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation>Hay sitio para %1.</translation>
    </message>
    <message>
        <source>With %1 blocked, no %2 fits.</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation>Al bloquear %1, no hay %2 que quepa.</translation>
    </message>
    <message>
        <source>With %1 laid like this, no more can be laid.</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation>Al colocar así %1, no se pueden colocar más.</translation>
    </message>
    <message>
        <source>This tiling has %1.</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation>Este teselado tiene %1.</translation>
    </message>
    <message>
        <source>So the most that can fit is %1.</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation>Así que el máximo que cabe es %1.</translation>
    </message>
    <message>
        <source>So it takes at least %1.</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation>Así que el mínimo es %1.</translation>
    </message>
    <message>
        <source>So a jam takes at least %1.</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation>Así que un atasco necesita al menos %1.</translation>
    </message>
    <message>
        <source>So a tiling has at most %1.</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation>Así que un teselado tiene como máximo %1.</translation>
    </message>
    <message>
        <source>So a tiling has at least %1.</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation>Así que un teselado tiene al menos %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n fit</source>
        <comment>%n fits</comment>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation>
            <numerusform>Cabe %n</numerusform>
            <numerusform>Caben %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n leave no room</source>
        <comment>%n leaves no room</comment>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation>
            <numerusform>Con %n no queda sitio</numerusform>
            <numerusform>Con %n no queda sitio</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n jam it</source>
        <comment>%n jams it</comment>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation>
            <numerusform>%n lo atasca</numerusform>
            <numerusform>%n lo atascan</numerusform>
        </translation>
    </message>
    <message>
        <source>Between %1 and %2</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation>Entre %1 y %2</translation>
    </message>
    <message>
        <source>None fits</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation>No cabe ninguna</translation>
    </message>
    <message numerus="yes">
        <source>%n fit, and no more</source>
        <comment>%n fits, and no more</comment>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation>
            <numerusform>Cabe %n, y no más</numerusform>
            <numerusform>Caben %n, y no más</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cells block it</source>
        <comment>%n cell blocks it</comment>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation>
            <numerusform>%n casilla lo bloquea</numerusform>
            <numerusform>%n casillas lo bloquean</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pieces jam it</source>
        <comment>%n piece jams it</comment>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation>
            <numerusform>%n pieza lo atasca</numerusform>
            <numerusform>%n piezas lo atascan</numerusform>
        </translation>
    </message>
    <message>
        <source>At most %1</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation>Como máximo %1</translation>
    </message>
    <message>
        <source>At least %1</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation>Al menos %1</translation>
    </message>
    <message>
        <source>Why not</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation>Por qué no</translation>
    </message>
    <message>
        <source>No tiling has more</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation>Ningún teselado tiene más</translation>
    </message>
    <message>
        <source>No tiling has fewer</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation>Ningún teselado tiene menos</translation>
    </message>
    <message>
        <source>No more do</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation>No caben más</translation>
    </message>
    <message>
        <source>No fewer do</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation>No bastan menos</translation>
    </message>
    <message>
        <source>The search ran out of memory.</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation>La búsqueda se quedó sin memoria.</translation>
    </message>
    <message>
        <source>The search ran out of time.</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation>La búsqueda se quedó sin tiempo.</translation>
    </message>
    <message>
        <source>The answer is between %1 and %2.</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation>La respuesta está entre %1 y %2.</translation>
    </message>
    <message>
        <source>pieces</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation>piezas</translation>
    </message>
    <message>
        <source>How many %1 fit on this board?</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation>¿Qué número máximo de %1 cabe en este tablero?</translation>
    </message>
    <message>
        <source>How few cells must be blocked, so that no %1 fits?</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation>¿Cuántas casillas hay que bloquear, como mínimo, para que no haya %1 que quepa?</translation>
    </message>
    <message>
        <source>How few %1 can lie so that there is no room for another?</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation>¿Con qué número mínimo de %1 ya no queda sitio para más?</translation>
    </message>
    <message>
        <source>How many %1 can a tiling have?</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation>¿Qué número máximo de %1 puede tener un teselado?</translation>
    </message>
    <message>
        <source>How few %1 can a tiling have?</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation>¿Qué número mínimo de %1 puede tener un teselado?</translation>
    </message>
    <message>
        <source>None found</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation>No se encontró</translation>
    </message>
    <message>
        <source>No way to do it was found.</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation>No se encontró ninguna manera de hacerlo.</translation>
    </message>
    <message>
        <source>No tiling can be made at all.</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation>No se puede formar ningún teselado.</translation>
    </message>
    <message>
        <source>No bound was found either.</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation>Tampoco se encontró ninguna cota.</translation>
    </message>
    <message>
        <source>No bound found</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation>Sin cota</translation>
    </message>
    <message>
        <source>Nothing does better, so the answer is %1.</source>
        <extracomment>core/pieces/optima/words/telling</extracomment>
        <translation>Nada lo mejora, así que la respuesta es %1.</translation>
    </message>
    <message>
        <source>No piece of the tray fits anywhere on this board.</source>
        <extracomment>core/pieces/optima/words/weighing_words</extracomment>
        <translation>Ninguna pieza de la bandeja cabe en este tablero.</translation>
    </message>
    <message>
        <source>The tray has only %1 that can lie on this board.</source>
        <extracomment>core/pieces/optima/words/weighing_words</extracomment>
        <translation>La bandeja solo tiene %1 con sitio en este tablero.</translation>
    </message>
    <message>
        <source>The board has %1.</source>
        <extracomment>core/pieces/optima/words/weighing_words</extracomment>
        <translation>El tablero tiene %1.</translation>
    </message>
    <message>
        <source>Write these numbers in the cells. They add up to %1.</source>
        <extracomment>core/pieces/optima/words/weighing_words</extracomment>
        <translation>Escribe estos números en las casillas. Suman %1.</translation>
    </message>
    <message>
        <source>That makes %1.</source>
        <extracomment>core/pieces/optima/words/weighing_words</extracomment>
        <translation>Eso da %1.</translation>
    </message>
    <message>
        <source>at least %1</source>
        <extracomment>core/pieces/optima/words/weighing_words</extracomment>
        <translation>al menos %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <extracomment>core/pieces/optima/words/weighing_words</extracomment>
        <translation>como máximo %1</translation>
    </message>
    <message>
        <source>Each %1 covers %2.</source>
        <extracomment>core/pieces/optima/words/weighing_words</extracomment>
        <translation>Cada %1 cubre %2.</translation>
    </message>
    <message>
        <source>Wherever it lies, each %1 covers %2.</source>
        <extracomment>core/pieces/optima/words/weighing_words</extracomment>
        <translation>Esté donde esté, cada %1 cubre %2.</translation>
    </message>
    <message>
        <source>So %1 would cover %2, but the board has only %3.</source>
        <extracomment>core/pieces/optima/words/weighing_words</extracomment>
        <translation>Así, con %1 habría que cubrir %2, pero el tablero solo tiene %3.</translation>
    </message>
    <message>
        <source>So %1 would cover %2, but the board has %3.</source>
        <extracomment>core/pieces/optima/words/weighing_words</extracomment>
        <translation>Así, con %1 se llegaría a cubrir %2, pero el tablero tiene %3.</translation>
    </message>
    <message>
        <source>Of all choices of %1 from the tray, %2 cover the least.</source>
        <extracomment>core/pieces/optima/words/weighing_words</extracomment>
        <translation>De todas las maneras de elegir %1 de la bandeja, la que menos cubre es %2.</translation>
    </message>
    <message>
        <source>Of all choices of %1 from the tray, %2 cover the most.</source>
        <extracomment>core/pieces/optima/words/weighing_words</extracomment>
        <translation>De todas las maneras de elegir %1 de la bandeja, la que más cubre es %2.</translation>
    </message>
    <message>
        <source>the recurrence of this strip takes more time than allowed</source>
        <extracomment>core/pieces/recurrence/checkers</extracomment>
        <translation>la recurrencia de esta franja requiere más tiempo del permitido</translation>
    </message>
    <message>
        <source>the recurrence of this strip takes more memory than allowed</source>
        <extracomment>core/pieces/recurrence/checkers</extracomment>
        <translation>la recurrencia de esta franja requiere más memoria de la permitida</translation>
    </message>
    <message>
        <source>a strip needs at least one row</source>
        <extracomment>core/pieces/recurrence/recurrence</extracomment>
        <translation>una franja necesita al menos una fila</translation>
    </message>
    <message>
        <source>a strip may have at most %1 rows</source>
        <extracomment>core/pieces/recurrence/recurrence</extracomment>
        <translation>una franja puede tener como máximo %1 filas</translation>
    </message>
    <message>
        <source>only a strip of squares can be counted at any length</source>
        <extracomment>core/pieces/recurrence/recurrence</extracomment>
        <translation>solo una franja de cuadrados se puede contar para toda longitud</translation>
    </message>
    <message>
        <source>a count at any length needs any number of each piece, but %1 is limited</source>
        <extracomment>core/pieces/recurrence/recurrence</extracomment>
        <translation>contar para toda longitud necesita piezas sin límite, pero %1 lo tiene</translation>
    </message>
    <message numerus="yes">
        <source>This beginning leaves a straight strip that is %n columns shorter, with %1 tilings.</source>
        <comment>This beginning leaves a straight strip that is %n column shorter, with %1 tilings.</comment>
        <extracomment>core/pieces/recurrence/words</extracomment>
        <translation>
            <numerusform>Este comienzo deja una franja recta con %n columna menos, que tiene %1 teselados.</numerusform>
            <numerusform>Este comienzo deja una franja recta con %n columnas menos, que tiene %1 teselados.</numerusform>
        </translation>
    </message>
    <message>
        <source>This beginning leaves a ragged end, which gets the letter %1. Counting only the columns that are not full, what is left has %2 tilings.</source>
        <extracomment>core/pieces/recurrence/words</extracomment>
        <translation>Este comienzo deja un extremo irregular, que recibe la letra %1. Contando solo las columnas que no están llenas, lo que queda tiene %2 teselados.</translation>
    </message>
    <message>
        <source>This beginning leaves the ragged end %1 upside down, which has just as many tilings: %2.</source>
        <extracomment>core/pieces/recurrence/words</extracomment>
        <translation>Este comienzo deja el extremo irregular %1 del revés, que tiene los mismos teselados: %2.</translation>
    </message>
    <message>
        <source>This beginning leaves the ragged end %1 again, with %2 tilings.</source>
        <extracomment>core/pieces/recurrence/words</extracomment>
        <translation>Este comienzo vuelve a dejar el extremo irregular %1, con %2 teselados.</translation>
    </message>
    <message>
        <source>Let a(n) be the number of tilings of the %1 × n strip.</source>
        <extracomment>core/pieces/recurrence/words</extracomment>
        <translation>Sea a(n) el número de teselados de la franja de %1 × n.</translation>
    </message>
    <message>
        <source>Split on how the cell with the dot is covered.</source>
        <extracomment>core/pieces/recurrence/words</extracomment>
        <translation>Separa según cómo se cubre la casilla del punto.</translation>
    </message>
    <message>
        <source>The ragged end %1 needs an equation too. Split on its cell with the dot.</source>
        <extracomment>core/pieces/recurrence/words</extracomment>
        <translation>El extremo irregular %1 también necesita una ecuación. Separa según su casilla del punto.</translation>
    </message>
    <message numerus="yes">
        <source>%n of its pieces are forced.</source>
        <comment>%n of its pieces is forced.</comment>
        <extracomment>core/pieces/recurrence/words</extracomment>
        <translation>
            <numerusform>%n de sus piezas está forzada.</numerusform>
            <numerusform>%n de sus piezas están forzadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>No other beginning leads to a tiling, so %1.</source>
        <extracomment>core/pieces/recurrence/words</extracomment>
        <translation>Ningún otro comienzo lleva a un teselado, así que %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n ways to cover that cell lead to tilings.</source>
        <comment>%n way to cover that cell leads to tilings.</comment>
        <extracomment>core/pieces/recurrence/words</extracomment>
        <translation>
            <numerusform>%n manera de cubrir esa casilla lleva a teselados.</numerusform>
            <numerusform>%n maneras de cubrir esa casilla llevan a teselados.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only lengths that are multiples of %1 have tilings.</source>
        <extracomment>core/pieces/recurrence/words</extracomment>
        <translation>Solo tienen teselados las longitudes que son múltiplos de %1.</translation>
    </message>
    <message>
        <source>The empty strip has one tiling, so a(0) = 1. From there, the equation gives one value after the other.</source>
        <extracomment>core/pieces/recurrence/words</extracomment>
        <translation>La franja vacía tiene un teselado, así que a(0) = 1. A partir de ahí, la ecuación da un valor tras otro.</translation>
    </message>
    <message>
        <source>The empty strip has one tiling, so a(0) = 1, and a ragged end with no columns has none. From there, the equations give one value after the other.</source>
        <extracomment>core/pieces/recurrence/words</extracomment>
        <translation>La franja vacía tiene un teselado, así que a(0) = 1, y un extremo irregular sin columnas no tiene ninguno. A partir de ahí, las ecuaciones dan un valor tras otro.</translation>
    </message>
    <message>
        <source>These pieces tile no %1 × n strip, whatever its length.</source>
        <extracomment>core/pieces/recurrence/words</extracomment>
        <translation>Estas piezas no teselan ninguna franja de %1 × n, sea cual sea su longitud.</translation>
    </message>
    <message>
        <source>The %1 × n strip has a(n) tilings, where each value from n = %2 on follows from the %3 before it. No shorter recurrence holds.</source>
        <extracomment>core/pieces/recurrence/words</extracomment>
        <translation>La franja de %1 × n tiene a(n) teselados, y desde n = %2 cada valor se deduce de los %3 anteriores. No hay ninguna recurrencia más corta.</translation>
    </message>
    <message>
        <source>The %1 × n strip has a(n) tilings, where %2 from n = %3 on. No shorter recurrence holds.</source>
        <extracomment>core/pieces/recurrence/words</extracomment>
        <translation>La franja de %1 × n tiene a(n) teselados, donde %2 desde n = %3. No hay ninguna recurrencia más corta.</translation>
    </message>
    <message>
        <source>However the pieces are laid from the left, they never end on a straight line.</source>
        <extracomment>core/pieces/recurrence/words</extracomment>
        <translation>Se coloquen como se coloquen las piezas desde la izquierda, nunca acaban en línea recta.</translation>
    </message>
    <message>
        <source>Splitting on the left end gives one equation, with %1 terms.</source>
        <extracomment>core/pieces/recurrence/words</extracomment>
        <translation>Al separar por el extremo izquierdo sale una ecuación, con %1 términos.</translation>
    </message>
    <message numerus="yes">
        <source>Splitting on the left end gives %n ragged ends, each with an equation of its own.</source>
        <comment>Splitting on the left end gives %n ragged end, with an equation of its own.</comment>
        <extracomment>core/pieces/recurrence/words</extracomment>
        <translation>
            <numerusform>Al separar por el extremo izquierdo sale %n extremo irregular, con su propia ecuación.</numerusform>
            <numerusform>Al separar por el extremo izquierdo salen %n extremos irregulares, cada uno con su propia ecuación.</numerusform>
        </translation>
    </message>
    <message>
        <source>Splitting on the left end gives %1.</source>
        <extracomment>core/pieces/recurrence/words</extracomment>
        <translation>Al separar por el extremo izquierdo sale %1.</translation>
    </message>
    <message>
        <source>a drawing has # for a cell, . for a gap and / between its rows</source>
        <extracomment>core/pieces/tray/drawing</extracomment>
        <translation>un dibujo lleva # para una casilla, . para un hueco y / entre sus filas</translation>
    </message>
    <message>
        <source>a piece may have at most %1 cells</source>
        <extracomment>core/pieces/tray/drawing</extracomment>
        <translation>una pieza puede tener como máximo %1 casillas</translation>
    </message>
    <message>
        <source>on triangles, write lozenge, trapezoid, a set such as hexiamonds, or a drawing such as ^v^/v</source>
        <extracomment>core/pieces/tray/list_words</extracomment>
        <translation>en triángulos, escribe lozenge, trapezoid, un conjunto como hexiamonds o un dibujo como ^v^/v</translation>
    </message>
    <message>
        <source>on hexagons, write dihex, I3, V3, A3, a set such as tetrahexes, or a drawing such as ###/#</source>
        <extracomment>core/pieces/tray/list_words</extracomment>
        <translation>en hexágonos, escribe dihex, I3, V3, A3, un conjunto como tetrahexes o un dibujo como ###/#</translation>
    </message>
    <message>
        <source>in a box, write a brick such as 1x2x4, a name such as L4, a set such as soma, or a drawing such as ##/#.//#</source>
        <extracomment>core/pieces/tray/list_words</extracomment>
        <translation>en una caja, escribe un ladrillo como 1x2x4, un nombre como L4, un conjunto como soma o un dibujo como ##/#.//#</translation>
    </message>
    <message>
        <source>write a name such as T4, a set such as pentominoes, a rectangle such as 2x3, or a drawing such as #./##</source>
        <extracomment>core/pieces/tray/list_words</extracomment>
        <translation>escribe un nombre como T4, un conjunto como pentominoes, un rectángulo como 2x3 o un dibujo como #./##</translation>
    </message>
    <message>
        <source>a letter needs its number of cells, so write %1</source>
        <extracomment>core/pieces/tray/list_words</extracomment>
        <translation>una letra necesita su número de casillas, así que escribe %1</translation>
    </message>
    <message>
        <source>it belongs to the grid of %1; %2</source>
        <extracomment>core/pieces/tray/list_words</extracomment>
        <translation>es de la cuadrícula «%1»; %2</translation>
    </message>
    <message>
        <source>there is no piece &quot;%1%2&quot;: %3</source>
        <extracomment>core/pieces/tray/list_words</extracomment>
        <translation>no existe la pieza «%1%2»: %3</translation>
    </message>
    <message>
        <source>straight tromino</source>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>trominó recto</translation>
    </message>
    <message>
        <source>straight trominoes</source>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>trominós rectos</translation>
    </message>
    <message numerus="yes">
        <source>%n straight trominoes</source>
        <comment>%n straight tromino</comment>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>
            <numerusform>%n trominó recto</numerusform>
            <numerusform>%n trominós rectos</numerusform>
        </translation>
    </message>
    <message>
        <source>straight tetromino</source>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>tetrominó recto</translation>
    </message>
    <message>
        <source>straight tetrominoes</source>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>tetrominós rectos</translation>
    </message>
    <message numerus="yes">
        <source>%n straight tetrominoes</source>
        <comment>%n straight tetromino</comment>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>
            <numerusform>%n tetrominó recto</numerusform>
            <numerusform>%n tetrominós rectos</numerusform>
        </translation>
    </message>
    <message>
        <source>straight pentomino</source>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>pentominó recto</translation>
    </message>
    <message>
        <source>straight pentominoes</source>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>pentominós rectos</translation>
    </message>
    <message numerus="yes">
        <source>%n straight pentominoes</source>
        <comment>%n straight pentomino</comment>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>
            <numerusform>%n pentominó recto</numerusform>
            <numerusform>%n pentominós rectos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 tromino</source>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>trominó %1</translation>
    </message>
    <message>
        <source>%1 trominoes</source>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>trominós %1</translation>
    </message>
    <message numerus="yes">
        <source>%n %1 trominoes</source>
        <comment>%n %1 tromino</comment>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>
            <numerusform>%n trominó %1</numerusform>
            <numerusform>%n trominós %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 tetromino</source>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>tetrominó %1</translation>
    </message>
    <message>
        <source>%1 tetrominoes</source>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>tetrominós %1</translation>
    </message>
    <message numerus="yes">
        <source>%n %1 tetrominoes</source>
        <comment>%n %1 tetromino</comment>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>
            <numerusform>%n tetrominó %1</numerusform>
            <numerusform>%n tetrominós %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 pentomino</source>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>pentominó %1</translation>
    </message>
    <message>
        <source>%1 pentominoes</source>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>pentominós %1</translation>
    </message>
    <message numerus="yes">
        <source>%n %1 pentominoes</source>
        <comment>%n %1 pentomino</comment>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>
            <numerusform>%n pentominó %1</numerusform>
            <numerusform>%n pentominós %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1-cell pieces</source>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>piezas de %1 casillas</translation>
    </message>
    <message numerus="yes">
        <source>%n pieces of %1 cells</source>
        <comment>%n piece of %1 cells</comment>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>
            <numerusform>%n pieza de %1 casillas</numerusform>
            <numerusform>%n piezas de %1 casillas</numerusform>
        </translation>
    </message>
    <message>
        <source>single triangle</source>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>triángulo suelto</translation>
    </message>
    <message>
        <source>single triangles</source>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>triángulos sueltos</translation>
    </message>
    <message numerus="yes">
        <source>%n single triangles</source>
        <comment>%n single triangle</comment>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>
            <numerusform>%n triángulo suelto</numerusform>
            <numerusform>%n triángulos sueltos</numerusform>
        </translation>
    </message>
    <message>
        <source>lozenge</source>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>rombo</translation>
    </message>
    <message>
        <source>lozenges</source>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>rombos</translation>
    </message>
    <message numerus="yes">
        <source>%n lozenges</source>
        <comment>%n lozenge</comment>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>
            <numerusform>%n rombo</numerusform>
            <numerusform>%n rombos</numerusform>
        </translation>
    </message>
    <message>
        <source>trapezoid</source>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>trapecio</translation>
    </message>
    <message>
        <source>trapezoids</source>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>trapecios</translation>
    </message>
    <message numerus="yes">
        <source>%n trapezoids</source>
        <comment>%n trapezoid</comment>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>
            <numerusform>%n trapecio</numerusform>
            <numerusform>%n trapecios</numerusform>
        </translation>
    </message>
    <message>
        <source>single hexagon</source>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>hexágono suelto</translation>
    </message>
    <message>
        <source>single hexagons</source>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>hexágonos sueltos</translation>
    </message>
    <message numerus="yes">
        <source>%n single hexagons</source>
        <comment>%n single hexagon</comment>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>
            <numerusform>%n hexágono suelto</numerusform>
            <numerusform>%n hexágonos sueltos</numerusform>
        </translation>
    </message>
    <message>
        <source>dihex</source>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>dihexágono</translation>
    </message>
    <message>
        <source>dihexes</source>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>dihexágonos</translation>
    </message>
    <message numerus="yes">
        <source>%n dihexes</source>
        <comment>%n dihex</comment>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>
            <numerusform>%n dihexágono</numerusform>
            <numerusform>%n dihexágonos</numerusform>
        </translation>
    </message>
    <message>
        <source>triangular trihex</source>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>trihexágono triangular</translation>
    </message>
    <message>
        <source>triangular trihexes</source>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>trihexágonos triangulares</translation>
    </message>
    <message numerus="yes">
        <source>%n triangular trihexes</source>
        <comment>%n triangular trihex</comment>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>
            <numerusform>%n trihexágono triangular</numerusform>
            <numerusform>%n trihexágonos triangulares</numerusform>
        </translation>
    </message>
    <message>
        <source>straight trihex</source>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>trihexágono recto</translation>
    </message>
    <message>
        <source>straight trihexes</source>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>trihexágonos rectos</translation>
    </message>
    <message numerus="yes">
        <source>%n straight trihexes</source>
        <comment>%n straight trihex</comment>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>
            <numerusform>%n trihexágono recto</numerusform>
            <numerusform>%n trihexágonos rectos</numerusform>
        </translation>
    </message>
    <message>
        <source>bent trihex</source>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>trihexágono acodado</translation>
    </message>
    <message>
        <source>bent trihexes</source>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>trihexágonos acodados</translation>
    </message>
    <message numerus="yes">
        <source>%n bent trihexes</source>
        <comment>%n bent trihex</comment>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>
            <numerusform>%n trihexágono acodado</numerusform>
            <numerusform>%n trihexágonos acodados</numerusform>
        </translation>
    </message>
    <message>
        <source>single cube</source>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>cubo suelto</translation>
    </message>
    <message>
        <source>single cubes</source>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>cubos sueltos</translation>
    </message>
    <message numerus="yes">
        <source>%n single cubes</source>
        <comment>%n single cube</comment>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>
            <numerusform>%n cubo suelto</numerusform>
            <numerusform>%n cubos sueltos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 × %2 × %3 brick</source>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>ladrillo de %1 × %2 × %3</translation>
    </message>
    <message>
        <source>%1 × %2 × %3 bricks</source>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>ladrillos de %1 × %2 × %3</translation>
    </message>
    <message numerus="yes">
        <source>%n bricks of %1 × %2 × %3</source>
        <comment>%n brick of %1 × %2 × %3</comment>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>
            <numerusform>%n ladrillo de %1 × %2 × %3</numerusform>
            <numerusform>%n ladrillos de %1 × %2 × %3</numerusform>
        </translation>
    </message>
    <message>
        <source>monomino</source>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>monominó</translation>
    </message>
    <message>
        <source>monominoes</source>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>monominós</translation>
    </message>
    <message numerus="yes">
        <source>%n monominoes</source>
        <comment>%n monomino</comment>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>
            <numerusform>%n monominó</numerusform>
            <numerusform>%n monominós</numerusform>
        </translation>
    </message>
    <message>
        <source>domino</source>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>dominó</translation>
    </message>
    <message>
        <source>dominoes</source>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>dominós</translation>
    </message>
    <message numerus="yes">
        <source>%n dominoes</source>
        <comment>%n domino</comment>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>
            <numerusform>%n dominó</numerusform>
            <numerusform>%n dominós</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 × %2 square</source>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>cuadrado de %1 × %2</translation>
    </message>
    <message>
        <source>%1 × %2 squares</source>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>cuadrados de %1 × %2</translation>
    </message>
    <message numerus="yes">
        <source>%n squares of %1 × %2</source>
        <comment>%n square of %1 × %2</comment>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>
            <numerusform>%n cuadrado de %1 × %2</numerusform>
            <numerusform>%n cuadrados de %1 × %2</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 × %2 rectangle</source>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>rectángulo de %1 × %2</translation>
    </message>
    <message>
        <source>%1 × %2 rectangles</source>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>rectángulos de %1 × %2</translation>
    </message>
    <message numerus="yes">
        <source>%n rectangles of %1 × %2</source>
        <comment>%n rectangle of %1 × %2</comment>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>
            <numerusform>%n rectángulo de %1 × %2</numerusform>
            <numerusform>%n rectángulos de %1 × %2</numerusform>
        </translation>
    </message>
    <message>
        <source>trominoes</source>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>trominós</translation>
    </message>
    <message>
        <source>tetrominoes</source>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>tetrominós</translation>
    </message>
    <message>
        <source>pentominoes</source>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>pentominós</translation>
    </message>
    <message>
        <source>hexominoes</source>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>hexominós</translation>
    </message>
    <message>
        <source>one-sided tetrominoes</source>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>tetrominós de una cara</translation>
    </message>
    <message>
        <source>one-sided pentominoes</source>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>pentominós de una cara</translation>
    </message>
    <message>
        <source>tetriamonds</source>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>tetriamantes</translation>
    </message>
    <message>
        <source>pentiamonds</source>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>pentiamantes</translation>
    </message>
    <message>
        <source>hexiamonds</source>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>hexiamantes</translation>
    </message>
    <message>
        <source>trihexes</source>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>trihexágonos</translation>
    </message>
    <message>
        <source>tetrahexes</source>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>tetrahexágonos</translation>
    </message>
    <message>
        <source>pentahexes</source>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>pentahexágonos</translation>
    </message>
    <message>
        <source>Soma pieces</source>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>piezas del cubo Soma</translation>
    </message>
    <message>
        <source>tetracubes</source>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>tetracubos</translation>
    </message>
    <message>
        <source>pentacubes</source>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>pentacubos</translation>
    </message>
    <message numerus="yes">
        <source>these %n pieces</source>
        <comment>this %n piece</comment>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>
            <numerusform>esta pieza</numerusform>
            <numerusform>estas %n piezas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 that do not turn</source>
        <extracomment>core/pieces/tray/noun</extracomment>
        <translation>%1 que no giran</translation>
    </message>
    <message>
        <source>piece %1 is not one that the tray still has, or does not lie on free cells</source>
        <extracomment>core/pieces/tray/placement</extracomment>
        <translation>la pieza %1 no queda en la bandeja, o no está sobre casillas libres</translation>
    </message>
    <message>
        <source>a piece needs at least one cell</source>
        <extracomment>core/pieces/tray/tray</extracomment>
        <translation>una pieza necesita al menos una casilla</translation>
    </message>
    <message>
        <source>a piece of %1 cells is past the limit of %2</source>
        <extracomment>core/pieces/tray/tray</extracomment>
        <translation>una pieza de %1 casillas supera el límite de %2</translation>
    </message>
    <message>
        <source>a piece&apos;s cells must be in reading order, each once, and start in row 0 and column 0</source>
        <extracomment>core/pieces/tray/tray</extracomment>
        <translation>las casillas de una pieza deben ir en orden de lectura, sin repetirse, y empezar en la fila 0 y la columna 0</translation>
    </message>
    <message>
        <source>a piece&apos;s cells must hang together through their sides</source>
        <extracomment>core/pieces/tray/tray</extracomment>
        <translation>las casillas de una pieza deben estar unidas por sus lados</translation>
    </message>
    <message>
        <source>there are no pieces</source>
        <extracomment>core/pieces/tray/tray</extracomment>
        <translation>no hay piezas</translation>
    </message>
    <message>
        <source>%1 pieces are past the limit of %2</source>
        <extracomment>core/pieces/tray/tray</extracomment>
        <translation>con %1 piezas se supera el límite de %2</translation>
    </message>
    <message>
        <source>there cannot be from %1 to %2 of %3</source>
        <extracomment>core/pieces/tray/tray</extracomment>
        <translation>no puede haber de %1 a %2 de %3</translation>
    </message>
    <message>
        <source>the pieces are for another grid than the board</source>
        <extracomment>core/pieces/tray/tray</extracomment>
        <translation>las piezas son de una cuadrícula distinta de la del tablero</translation>
    </message>
    <message>
        <source>expected a list of pieces, such as T4:15,O4:1</source>
        <extracomment>core/pieces/tray/tray_text</extracomment>
        <translation>se esperaba una lista de piezas, como T4:15,O4:1</translation>
    </message>
    <message>
        <source>expected a piece before the colon</source>
        <extracomment>core/pieces/tray/tray_text</extracomment>
        <translation>antes de los dos puntos se esperaba una pieza</translation>
    </message>
    <message>
        <source>a list may have at most %1 pieces</source>
        <extracomment>core/pieces/tray/tray_text</extracomment>
        <translation>una lista puede tener como máximo %1 piezas</translation>
    </message>
    <message>
        <source>%1 are not flipped over, so no piece of this list is</source>
        <extracomment>core/pieces/tray/tray_text</extracomment>
        <translation>las piezas %1 no se voltean, así que tampoco ninguna de esta lista</translation>
    </message>
    <message>
        <source>%1 are %2 pieces, which without flipping lack their mirror images; %3 has those too</source>
        <extracomment>core/pieces/tray/tray_text</extracomment>
        <translation>%1 son %2 piezas, a las que, sin voltear, les faltan sus reflejos; %3 también los incluye</translation>
    </message>
    <message>
        <source>the drawing was read as %1</source>
        <extracomment>core/pieces/tray/tray_text</extracomment>
        <translation>el dibujo se leyó como %1</translation>
    </message>
    <message>
        <source>a piece without a number may be used any number of times, so listing %1 again changes nothing; for exactly as many as are listed, write %2</source>
        <extracomment>core/pieces/tray/tray_text</extracomment>
        <translation>una pieza sin número se puede usar cuantas veces se quiera, así que repetir %1 no cambia nada; para usar justo las de la lista, escribe %2</translation>
    </message>
    <message>
        <source>expected how many after the colon, such as 3, 0-2 or 1-</source>
        <extracomment>core/pieces/tray/tray_text</extracomment>
        <translation>tras los dos puntos se esperaba una cantidad, como 3, 0-2 o 1-</translation>
    </message>
    <message>
        <source>Cell %1 cannot be covered by any piece. This case fails.</source>
        <extracomment>core/pieces/words/case_words</extracomment>
        <translation>Ninguna pieza puede cubrir la casilla %1. Este caso falla.</translation>
    </message>
    <message>
        <source>Cell %1 cannot be covered by any piece. So there is no tiling.</source>
        <extracomment>core/pieces/words/case_words</extracomment>
        <translation>Ninguna pieza puede cubrir la casilla %1. Así que no hay teselado.</translation>
    </message>
    <message>
        <source>Cell %1 can be covered in only one way, so this piece is forced.</source>
        <extracomment>core/pieces/words/case_words</extracomment>
        <translation>La casilla %1 solo se puede cubrir de una manera, así que esta pieza está forzada.</translation>
    </message>
    <message>
        <source>Cell %1 can be covered in %2 ways, but they are all alike by symmetry.</source>
        <extracomment>core/pieces/words/case_words</extracomment>
        <translation>La casilla %1 se puede cubrir de %2 maneras, pero son todas iguales por simetría.</translation>
    </message>
    <message>
        <source>Cell %1 can be covered in %2 ways. Suppose it is way %3.</source>
        <extracomment>core/pieces/words/case_words</extracomment>
        <translation>La casilla %1 se puede cubrir de %2 maneras. Supón que es la manera %3.</translation>
    </message>
    <message>
        <source>Cell %1 can be covered in %2 ways, or %3 up to symmetry. Suppose it is way %4.</source>
        <extracomment>core/pieces/words/case_words</extracomment>
        <translation>La casilla %1 se puede cubrir de %2 maneras, o de %3 salvo simetría. Supón que es la manera %4.</translation>
    </message>
    <message>
        <source>Case %1:</source>
        <extracomment>core/pieces/words/case_words</extracomment>
        <translation>Caso %1:</translation>
    </message>
    <message>
        <source>exactly %1</source>
        <extracomment>core/pieces/words/clash_words</extracomment>
        <translation>exactamente %1</translation>
    </message>
    <message>
        <source>Together the pieces cover %1, but the board has %2.</source>
        <extracomment>core/pieces/words/clash_words</extracomment>
        <translation>Juntas, las piezas cubren %1, pero el tablero tiene %2.</translation>
    </message>
    <message>
        <source>Together the pieces can cover only %1, but the board has %2.</source>
        <extracomment>core/pieces/words/clash_words</extracomment>
        <translation>Juntas, las piezas solo pueden cubrir %1, pero el tablero tiene %2.</translation>
    </message>
    <message>
        <source>The other pieces cover %1. Of the board&apos;s %2, that leaves %3 for the %4, which never covers that.</source>
        <extracomment>core/pieces/words/clash_words</extracomment>
        <translation>Las demás piezas cubren %1. Como el tablero tiene %2, falta cubrir %3 con la última (%4), que nunca cubre eso.</translation>
    </message>
    <message>
        <source>The pieces that always cover the same add up to %1. Of the board&apos;s %2, that leaves %3 for the others, which can cover only %4.</source>
        <extracomment>core/pieces/words/clash_words</extracomment>
        <translation>Las piezas que siempre cubren lo mismo suman %1. Como el tablero tiene %2, falta cubrir %3 con las demás, que solo pueden cubrir %4.</translation>
    </message>
    <message numerus="yes">
        <source>%n odd numbers</source>
        <comment>%n odd number</comment>
        <extracomment>core/pieces/words/clash_words</extracomment>
        <translation>
            <numerusform>%n número impar</numerusform>
            <numerusform>%n números impares</numerusform>
        </translation>
    </message>
    <message>
        <source>any even ones</source>
        <extracomment>core/pieces/words/clash_words</extracomment>
        <translation>los pares que sean</translation>
    </message>
    <message numerus="yes">
        <source>%n even ones</source>
        <comment>an even one</comment>
        <extracomment>core/pieces/words/clash_words</extracomment>
        <translation>
            <numerusform>uno par</numerusform>
            <numerusform>%n pares</numerusform>
        </translation>
    </message>
    <message>
        <source>That is an odd number, but the board has %1.</source>
        <extracomment>core/pieces/words/clash_words</extracomment>
        <translation>Es un número impar, pero el tablero tiene %1.</translation>
    </message>
    <message>
        <source>%1 add up to an even number, but the board has %2.</source>
        <extracomment>core/pieces/words/clash_words</extracomment>
        <translation>%1 suman un número par, pero el tablero tiene %2.</translation>
    </message>
    <message>
        <source>%1 add up to an odd number, but the board has %2.</source>
        <extracomment>core/pieces/words/clash_words</extracomment>
        <translation>%1 suman un número impar, pero el tablero tiene %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 shaded cells</source>
        <comment>%1 shaded cell</comment>
        <extracomment>core/pieces/words/clash_words</extracomment>
        <translation>
            <numerusform>%1 casilla sombreada</numerusform>
            <numerusform>%1 casillas sombreadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 %2 cells</source>
        <comment>%1 %2 cell</comment>
        <extracomment>core/pieces/words/clash_words</extracomment>
        <translation>
            <numerusform>%1 casilla %2</numerusform>
            <numerusform>%1 casillas %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 points</source>
        <comment>%1 point</comment>
        <extracomment>core/pieces/words/clash_words</extracomment>
        <translation>
            <numerusform>%1 punto</numerusform>
            <numerusform>%1 puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>a sum of %1</source>
        <extracomment>core/pieces/words/clash_words</extracomment>
        <translation>una suma de %1</translation>
    </message>
    <message>
        <source>−%1</source>
        <extracomment>core/pieces/words/clash_words</extracomment>
        <translation>−%1</translation>
    </message>
    <message>
        <source>%1 − %2</source>
        <extracomment>core/pieces/words/clash_words</extracomment>
        <translation>%1 − %2</translation>
    </message>
    <message>
        <source>These alone cover %1, but the whole board has only %2.</source>
        <extracomment>core/pieces/words/clash_words</extracomment>
        <translation>Estas solas ya cubren %1, pero el tablero entero solo tiene %2.</translation>
    </message>
    <message>
        <source>No piece is left that could cover the board&apos;s %1.</source>
        <extracomment>core/pieces/words/clash_words</extracomment>
        <translation>No queda ninguna pieza que pueda cubrir el tablero, que tiene %1.</translation>
    </message>
    <message>
        <source>The pieces cover a multiple of %1 cells, but the board has %2.</source>
        <extracomment>core/pieces/words/clash_words</extracomment>
        <translation>Las piezas cubren un múltiplo de %1 casillas, pero el tablero tiene %2.</translation>
    </message>
    <message>
        <source>Even numbers add up to an even number, but the board has %1.</source>
        <extracomment>core/pieces/words/clash_words</extracomment>
        <translation>Los números pares suman un número par, pero el tablero tiene %1.</translation>
    </message>
    <message>
        <source>Multiples of %1 add up to a multiple of %1, but the board has %2.</source>
        <extracomment>core/pieces/words/clash_words</extracomment>
        <translation>Los múltiplos de %1 suman un múltiplo de %1, pero el tablero tiene %2.</translation>
    </message>
    <message>
        <source>The remainders add up to %1, which leaves %2.</source>
        <extracomment>core/pieces/words/clash_words</extracomment>
        <translation>Los restos suman %1, que da resto %2.</translation>
    </message>
    <message>
        <source>Together the pieces can leave only the remainder %1.</source>
        <extracomment>core/pieces/words/clash_words</extracomment>
        <translation>Juntas, las piezas solo pueden dar resto %1.</translation>
    </message>
    <message>
        <source>But the board has %1, which leaves %2.</source>
        <extracomment>core/pieces/words/clash_words</extracomment>
        <translation>Pero el tablero tiene %1, que da resto %2.</translation>
    </message>
    <message>
        <source>blocks of %1 × %1 × %1 cubes</source>
        <extracomment>core/pieces/words/color_words</extracomment>
        <translation>bloques de %1 × %1 × %1 cubos</translation>
    </message>
    <message>
        <source>slanted planes that repeat every %1 cubes</source>
        <extracomment>core/pieces/words/color_words</extracomment>
        <translation>planos inclinados que se repitan cada %1 cubos</translation>
    </message>
    <message>
        <source>every other column</source>
        <extracomment>core/pieces/words/color_words</extracomment>
        <translation>una columna sí y otra no</translation>
    </message>
    <message>
        <source>stripes that repeat every %1 columns</source>
        <extracomment>core/pieces/words/color_words</extracomment>
        <translation>rayas que se repitan cada %1 columnas</translation>
    </message>
    <message>
        <source>every other row</source>
        <extracomment>core/pieces/words/color_words</extracomment>
        <translation>una fila sí y otra no</translation>
    </message>
    <message>
        <source>stripes that repeat every %1 rows</source>
        <extracomment>core/pieces/words/color_words</extracomment>
        <translation>rayas que se repitan cada %1 filas</translation>
    </message>
    <message>
        <source>diagonal stripes that repeat every %1 cells</source>
        <extracomment>core/pieces/words/color_words</extracomment>
        <translation>rayas diagonales que se repitan cada %1 casillas</translation>
    </message>
    <message>
        <source>falling diagonal stripes that repeat every %1 cells</source>
        <extracomment>core/pieces/words/color_words</extracomment>
        <translation>rayas diagonales descendentes que se repitan cada %1 casillas</translation>
    </message>
    <message>
        <source>blocks of %1 × %1 cells</source>
        <extracomment>core/pieces/words/color_words</extracomment>
        <translation>bloques de %1 × %1 casillas</translation>
    </message>
    <message>
        <source>this repeating pattern</source>
        <extracomment>core/pieces/words/color_words</extracomment>
        <translation>este patrón repetido</translation>
    </message>
    <message>
        <source>plain</source>
        <extracomment>core/pieces/words/color_words</extracomment>
        <translation>en blanco</translation>
    </message>
    <message>
        <source>dotted</source>
        <extracomment>core/pieces/words/color_words</extracomment>
        <translation>con punto</translation>
    </message>
    <message>
        <source>striped</source>
        <extracomment>core/pieces/words/color_words</extracomment>
        <translation>con rayas</translation>
    </message>
    <message>
        <source>crossed</source>
        <extracomment>core/pieces/words/color_words</extracomment>
        <translation>con cruz</translation>
    </message>
    <message>
        <source>ringed</source>
        <extracomment>core/pieces/words/color_words</extracomment>
        <translation>con aro</translation>
    </message>
    <message>
        <source>boxed</source>
        <extracomment>core/pieces/words/color_words</extracomment>
        <translation>con cuadro</translation>
    </message>
    <message numerus="yes">
        <source>%n plain</source>
        <comment>%n plain</comment>
        <extracomment>core/pieces/words/color_words</extracomment>
        <translation>
            <numerusform>%n en blanco</numerusform>
            <numerusform>%n en blanco</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dotted</source>
        <comment>%n dotted</comment>
        <extracomment>core/pieces/words/color_words</extracomment>
        <translation>
            <numerusform>%n con punto</numerusform>
            <numerusform>%n con punto</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n striped</source>
        <comment>%n striped</comment>
        <extracomment>core/pieces/words/color_words</extracomment>
        <translation>
            <numerusform>%n con rayas</numerusform>
            <numerusform>%n con rayas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n crossed</source>
        <comment>%n crossed</comment>
        <extracomment>core/pieces/words/color_words</extracomment>
        <translation>
            <numerusform>%n con cruz</numerusform>
            <numerusform>%n con cruz</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ringed</source>
        <comment>%n ringed</comment>
        <extracomment>core/pieces/words/color_words</extracomment>
        <translation>
            <numerusform>%n con aro</numerusform>
            <numerusform>%n con aro</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n boxed</source>
        <comment>%n boxed</comment>
        <extracomment>core/pieces/words/color_words</extracomment>
        <translation>
            <numerusform>%n con cuadro</numerusform>
            <numerusform>%n con cuadro</numerusform>
        </translation>
    </message>
    <message>
        <source>Shade all the triangles that point one way.</source>
        <extracomment>core/pieces/words/color_words</extracomment>
        <translation>Sombrea todos los triángulos que apuntan en un mismo sentido.</translation>
    </message>
    <message>
        <source>Shade the cubes like a chessboard in space.</source>
        <extracomment>core/pieces/words/color_words</extracomment>
        <translation>Sombrea los cubos como un tablero de ajedrez en el espacio.</translation>
    </message>
    <message>
        <source>Shade the board like a chessboard.</source>
        <extracomment>core/pieces/words/color_words</extracomment>
        <translation>Sombrea el tablero como el de ajedrez.</translation>
    </message>
    <message>
        <source>Shade the cells like this.</source>
        <extracomment>core/pieces/words/color_words</extracomment>
        <translation>Sombrea así las casillas.</translation>
    </message>
    <message>
        <source>Shade %1.</source>
        <extracomment>core/pieces/words/color_words</extracomment>
        <translation>Sombrea %1.</translation>
    </message>
    <message>
        <source>Color the triangles by the way they point.</source>
        <extracomment>core/pieces/words/color_words</extracomment>
        <translation>Colorea los triángulos según hacia dónde apuntan.</translation>
    </message>
    <message>
        <source>Color the cubes like a chessboard in space.</source>
        <extracomment>core/pieces/words/color_words</extracomment>
        <translation>Colorea los cubos como un tablero de ajedrez en el espacio.</translation>
    </message>
    <message>
        <source>Color the board like a chessboard.</source>
        <extracomment>core/pieces/words/color_words</extracomment>
        <translation>Colorea el tablero como el de ajedrez.</translation>
    </message>
    <message>
        <source>Color the cells like this.</source>
        <extracomment>core/pieces/words/color_words</extracomment>
        <translation>Colorea así las casillas.</translation>
    </message>
    <message>
        <source>Color %1.</source>
        <extracomment>core/pieces/words/color_words</extracomment>
        <translation>Colorea %1.</translation>
    </message>
    <message>
        <source>Each line has an even number of cells on one side.</source>
        <extracomment>core/pieces/words/cut_words</extracomment>
        <translation>Cada línea tiene un número par de casillas a un lado.</translation>
    </message>
    <message numerus="yes">
        <source>%n lines have an even number of cells on one side.</source>
        <comment>%n line has an even number of cells on one side.</comment>
        <extracomment>core/pieces/words/cut_words</extracomment>
        <translation>
            <numerusform>%n línea tiene un número par de casillas a un lado.</numerusform>
            <numerusform>%n líneas tienen un número par de casillas a un lado.</numerusform>
        </translation>
    </message>
    <message>
        <source>Whole dominoes cover an even number there, so the halves of cut dominoes are even in number too: at least 2.</source>
        <extracomment>core/pieces/words/cut_words</extracomment>
        <translation>Los dominós enteros cubren allí un número par, así que las mitades de los cortados también son un número par: al menos 2.</translation>
    </message>
    <message numerus="yes">
        <source>The other %n lines cut at least 1.</source>
        <comment>The other line cuts at least 1.</comment>
        <extracomment>core/pieces/words/cut_words</extracomment>
        <translation>
            <numerusform>La otra línea corta al menos 1.</numerusform>
            <numerusform>Las otras %n líneas cortan al menos 1.</numerusform>
        </translation>
    </message>
    <message>
        <source>On one side of a line, whole pieces cover a multiple of %1 cells, and cut pieces cover the rest.</source>
        <extracomment>core/pieces/words/cut_words</extracomment>
        <translation>A un lado de una línea, las piezas enteras cubren un múltiplo de %1 casillas, y las cortadas cubren el resto.</translation>
    </message>
    <message>
        <source>A cut piece has %1 of its cells there.</source>
        <extracomment>core/pieces/words/cut_words</extracomment>
        <translation>Una pieza cortada tiene allí %1 de sus casillas.</translation>
    </message>
    <message>
        <source>A cut piece has %1 of its cells above a level line, or %2 to the left of an upright one.</source>
        <extracomment>core/pieces/words/cut_words</extracomment>
        <translation>Una pieza cortada tiene %1 de sus casillas encima de una línea horizontal, o %2 a la izquierda de una vertical.</translation>
    </message>
    <message>
        <source>So each line cuts at least as many pieces as the number at its end.</source>
        <extracomment>core/pieces/words/cut_words</extracomment>
        <translation>Así, cada línea corta al menos tantas piezas como indica el número de su extremo.</translation>
    </message>
    <message numerus="yes">
        <source>Suppose that each of the board&apos;s %n inner grid lines cuts a piece.</source>
        <comment>Suppose that the board&apos;s %n inner grid line cuts a piece.</comment>
        <extracomment>core/pieces/words/cut_words</extracomment>
        <translation>
            <numerusform>Supón que la única línea interior del tablero corta una pieza.</numerusform>
            <numerusform>Supón que cada una de las %n líneas interiores del tablero corta una pieza.</numerusform>
        </translation>
    </message>
    <message>
        <source>So every tiling has a fault line.</source>
        <extracomment>core/pieces/words/cut_words</extracomment>
        <translation>Así que todo teselado tiene una línea de fractura.</translation>
    </message>
    <message numerus="yes">
        <source>A domino crosses only one line, so the lines need %1 dominoes.</source>
        <comment>A domino crosses only one line, so the lines need %1 domino.</comment>
        <extracomment>core/pieces/words/cut_words</extracomment>
        <translation>
            <numerusform>Un dominó cruza una sola línea, así que las líneas necesitan %1 dominó.</numerusform>
            <numerusform>Un dominó cruza una sola línea, así que las líneas necesitan %1 dominós.</numerusform>
        </translation>
    </message>
    <message>
        <source>But %1 hold only %2.</source>
        <extracomment>core/pieces/words/cut_words</extracomment>
        <translation>Pero en %1 solo hay sitio para %2.</translation>
    </message>
    <message numerus="yes">
        <source>The lines need %1 cuts.</source>
        <comment>The lines need %1 cut.</comment>
        <extracomment>core/pieces/words/cut_words</extracomment>
        <translation>
            <numerusform>Las líneas necesitan %1 corte.</numerusform>
            <numerusform>Las líneas necesitan %1 cortes.</numerusform>
        </translation>
    </message>
    <message>
        <source>But %1 hold at most %2, and each crosses at most %3: that makes %4.</source>
        <extracomment>core/pieces/words/cut_words</extracomment>
        <translation>Pero en %1 hay sitio como máximo para %2, y cada una cruza como máximo %3: eso da %4.</translation>
    </message>
    <message numerus="yes">
        <source>%n lines</source>
        <comment>%n line</comment>
        <extracomment>core/pieces/words/cut_words</extracomment>
        <translation>
            <numerusform>%n línea</numerusform>
            <numerusform>%n líneas</numerusform>
        </translation>
    </message>
    <message>
        <source>Whichever cell is left, the board has %1 to cover.</source>
        <extracomment>core/pieces/words/left_cell_words</extracomment>
        <translation>Sea cual sea la casilla que sobre, en el tablero hay que cubrir %1.</translation>
    </message>
    <message>
        <source>So no cell can be left.</source>
        <extracomment>core/pieces/words/left_cell_words</extracomment>
        <translation>Así que no puede sobrar ninguna casilla.</translation>
    </message>
    <message>
        <source>Suppose that a shaded cell is left. Without it, the board has %1, with %2.</source>
        <extracomment>core/pieces/words/left_cell_words</extracomment>
        <translation>Supón que sobra una casilla sombreada. Sin ella, el tablero tiene %1, con %2.</translation>
    </message>
    <message>
        <source>Suppose that a plain cell is left. Without it, the board has %1, with %2.</source>
        <extracomment>core/pieces/words/left_cell_words</extracomment>
        <translation>Supón que sobra una casilla en blanco. Sin ella, el tablero tiene %1, con %2.</translation>
    </message>
    <message>
        <source>So no shaded cell can be left.</source>
        <extracomment>core/pieces/words/left_cell_words</extracomment>
        <translation>Así que no puede sobrar ninguna casilla sombreada.</translation>
    </message>
    <message>
        <source>So no plain cell can be left.</source>
        <extracomment>core/pieces/words/left_cell_words</extracomment>
        <translation>Así que no puede sobrar ninguna casilla en blanco.</translation>
    </message>
    <message>
        <source>This tiling leaves cell %1.</source>
        <extracomment>core/pieces/words/left_cell_words</extracomment>
        <translation>En este teselado sobra la casilla %1.</translation>
    </message>
    <message numerus="yes">
        <source>This is one of the %n tilings that leave cell %1.</source>
        <comment>This is the only tiling that leaves cell %1.</comment>
        <extracomment>core/pieces/words/left_cell_words</extracomment>
        <translation>
            <numerusform>Este es el único teselado en el que sobra la casilla %1.</numerusform>
            <numerusform>Este es uno de los %n teselados en los que sobra la casilla %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>No cell can be left</source>
        <extracomment>core/pieces/words/left_cell_words</extracomment>
        <translation>No puede sobrar ninguna casilla</translation>
    </message>
    <message numerus="yes">
        <source>At least %n cells can be left</source>
        <comment>At least %n cell can be left</comment>
        <extracomment>core/pieces/words/left_cell_words</extracomment>
        <translation>
            <numerusform>Puede sobrar al menos %n casilla</numerusform>
            <numerusform>Puede sobrar una de al menos %n casillas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cells can be left</source>
        <comment>%n cell can be left</comment>
        <extracomment>core/pieces/words/left_cell_words</extracomment>
        <translation>
            <numerusform>Puede sobrar %n casilla</numerusform>
            <numerusform>Puede sobrar una de %n casillas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cells can be left.</source>
        <comment>%n cell can be left.</comment>
        <extracomment>core/pieces/words/left_cell_words</extracomment>
        <translation>
            <numerusform>Puede sobrar %n casilla.</numerusform>
            <numerusform>Puede sobrar una de %n casillas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The search was cut short with %n cells still open.</source>
        <comment>The search was cut short with %n cell still open.</comment>
        <extracomment>core/pieces/words/left_cell_words</extracomment>
        <translation>
            <numerusform>La búsqueda se interrumpió con %n casilla sin decidir.</numerusform>
            <numerusform>La búsqueda se interrumpió con %n casillas sin decidir.</numerusform>
        </translation>
    </message>
    <message>
        <source>No tiling leaves exactly one cell.</source>
        <extracomment>core/pieces/words/left_cell_words</extracomment>
        <translation>En ningún teselado sobra exactamente una casilla.</translation>
    </message>
    <message>
        <source>Any one of the %1 cells can be left.</source>
        <extracomment>core/pieces/words/left_cell_words</extracomment>
        <translation>Puede sobrar cualquiera de las %1 casillas.</translation>
    </message>
    <message>
        <source>Any one of %1 cells can be left, and no other.</source>
        <extracomment>core/pieces/words/left_cell_words</extracomment>
        <translation>Puede sobrar cualquiera de %1 casillas, y ninguna otra.</translation>
    </message>
    <message numerus="yes">
        <source>Exactly %n cells can be left: %1.</source>
        <comment>Only cell %1 can be left.</comment>
        <extracomment>core/pieces/words/left_cell_words</extracomment>
        <translation>
            <numerusform>Solo puede sobrar la casilla %1.</numerusform>
            <numerusform>Solo puede sobrar una de estas %n casillas: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>pieces %1</source>
        <extracomment>core/pieces/words/piece_names</extracomment>
        <translation>piezas %1</translation>
    </message>
    <message numerus="yes">
        <source>%n pieces %1</source>
        <comment>%n piece %1</comment>
        <extracomment>core/pieces/words/piece_names</extracomment>
        <translation>
            <numerusform>%n pieza %1</numerusform>
            <numerusform>%n piezas %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The tray asks for %1.</source>
        <extracomment>core/pieces/words/piece_names</extracomment>
        <translation>La bandeja pide %1.</translation>
    </message>
    <message>
        <source>The tray asks for %1 of each of its %2 pieces.</source>
        <extracomment>core/pieces/words/piece_names</extracomment>
        <translation>La bandeja pide %1 de cada una de sus %2 piezas.</translation>
    </message>
    <message>
        <source>Give %1 to each %3 cell, and %2 to each other cell.</source>
        <extracomment>core/pieces/words/point_words</extracomment>
        <translation>Da %1 a cada casilla %3, y %2 a cada una de las demás.</translation>
    </message>
    <message>
        <source>Count the plain cells, at 1 point each.</source>
        <extracomment>core/pieces/words/point_words</extracomment>
        <translation>Cuenta las casillas en blanco, a 1 punto cada una.</translation>
    </message>
    <message>
        <source>Count plain less shaded: 1 point for a plain cell, and −1 for a shaded one.</source>
        <extracomment>core/pieces/words/point_words</extracomment>
        <translation>Cuenta en blanco menos sombreadas: 1 punto por casilla en blanco y −1 por sombreada.</translation>
    </message>
    <message>
        <source>Count shaded less plain: 1 point for a shaded cell, and −1 for a plain one.</source>
        <extracomment>core/pieces/words/point_words</extracomment>
        <translation>Cuenta sombreadas menos en blanco: 1 punto por casilla sombreada y −1 por una en blanco.</translation>
    </message>
    <message>
        <source>Give %1 to each shaded cell, and %2 to each plain cell.</source>
        <extracomment>core/pieces/words/point_words</extracomment>
        <translation>Da %1 a cada casilla sombreada y %2 a cada casilla en blanco.</translation>
    </message>
    <message>
        <source>Of the %1 cells, that makes %2.</source>
        <extracomment>core/pieces/words/point_words</extracomment>
        <translation>Entre las %1 casillas, eso da %2.</translation>
    </message>
    <message>
        <source>Turn them into points: add %1 to each.</source>
        <extracomment>core/pieces/words/point_words</extracomment>
        <translation>Conviértelos en puntos: suma %1 a cada uno.</translation>
    </message>
    <message>
        <source>Turn them into points: multiply each by %1, and add %2.</source>
        <extracomment>core/pieces/words/point_words</extracomment>
        <translation>Conviértelos en puntos: multiplica cada uno por %1 y suma %2.</translation>
    </message>
    <message>
        <source>The %1 cells then have %2.</source>
        <extracomment>core/pieces/words/point_words</extracomment>
        <translation>Las %1 casillas tienen entonces %2.</translation>
    </message>
    <message>
        <source>The search ran out of memory before it found a tiling or a proof.</source>
        <extracomment>core/pieces/words/verdict_words</extracomment>
        <translation>La búsqueda se quedó sin memoria antes de encontrar un teselado o una demostración.</translation>
    </message>
    <message>
        <source>The search ran out of time before it found a tiling or a proof.</source>
        <extracomment>core/pieces/words/verdict_words</extracomment>
        <translation>La búsqueda se quedó sin tiempo antes de encontrar un teselado o una demostración.</translation>
    </message>
    <message>
        <source>Two different tilings were found.</source>
        <extracomment>core/pieces/words/verdict_words</extracomment>
        <translation>Se encontraron dos teselados distintos.</translation>
    </message>
    <message>
        <source>A search of all other ways found no second tiling.</source>
        <extracomment>core/pieces/words/verdict_words</extracomment>
        <translation>Una búsqueda de todas las demás maneras no encontró un segundo teselado.</translation>
    </message>
    <message>
        <source>A tiling was found, and memory ran out in the search for a second.</source>
        <extracomment>core/pieces/words/verdict_words</extracomment>
        <translation>Se encontró un teselado, y la memoria se agotó buscando otro.</translation>
    </message>
    <message>
        <source>A tiling was found, and time ran out in the search for a second.</source>
        <extracomment>core/pieces/words/verdict_words</extracomment>
        <translation>Se encontró un teselado, y el tiempo se agotó buscando otro.</translation>
    </message>
    <message>
        <source>Each of %1 cases ends at a cell that nothing can cover.</source>
        <extracomment>core/pieces/words/verdict_words</extracomment>
        <translation>Cada uno de los %1 casos acaba en una casilla que nada puede cubrir.</translation>
    </message>
    <message>
        <source>Nothing can cover cell %1.</source>
        <extracomment>core/pieces/words/verdict_words</extracomment>
        <translation>Nada puede cubrir la casilla %1.</translation>
    </message>
    <message>
        <source>The pieces that are forced, up to symmetry, leave nothing that can cover cell %1.</source>
        <extracomment>core/pieces/words/verdict_words</extracomment>
        <translation>Tras las piezas forzadas, salvo simetría, nada puede cubrir la casilla %1.</translation>
    </message>
    <message>
        <source>The pieces that are forced leave nothing that can cover cell %1.</source>
        <extracomment>core/pieces/words/verdict_words</extracomment>
        <translation>Tras las piezas forzadas, nada puede cubrir la casilla %1.</translation>
    </message>
    <message>
        <source>A search of every way to lay the pieces found no tiling. It found no short proof either.</source>
        <extracomment>core/pieces/words/verdict_words</extracomment>
        <translation>Una búsqueda de todas las maneras de colocar las piezas no encontró ningún teselado, ni tampoco una demostración breve.</translation>
    </message>
    <message>
        <source>At least one tiling</source>
        <extracomment>core/pieces/words/verdict_words</extracomment>
        <translation>Al menos un teselado</translation>
    </message>
    <message>
        <source>The search could not settle whether this coloring is a proof.</source>
        <extracomment>core/pieces/words/verdict_words</extracomment>
        <translation>La búsqueda no pudo decidir si esta coloración es una demostración.</translation>
    </message>
    <message>
        <source>No choice among what the pieces can cover adds up to %1 cells.</source>
        <extracomment>core/pieces/words/verdict_words</extracomment>
        <translation>Ninguna combinación de lo que pueden cubrir las piezas suma estas casillas: %1.</translation>
    </message>
    <message>
        <source>The colors allow it: the pieces can cover exactly %1 cells.</source>
        <extracomment>core/pieces/words/verdict_words</extracomment>
        <translation>Los colores lo permiten: las piezas pueden cubrir justo estas casillas: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n pieces on %1</source>
        <comment>%n piece on %1</comment>
        <extracomment>core/pieces/words/verdict_words</extracomment>
        <translation>
            <numerusform>%n pieza sobre %1</numerusform>
            <numerusform>%n piezas sobre %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, plus %2</source>
        <extracomment>core/pieces/words/verdict_words</extracomment>
        <translation>%1, más %2</translation>
    </message>
    <message>
        <source>The colors allow it: %1 would cover exactly the board&apos;s %2 cells.</source>
        <extracomment>core/pieces/words/verdict_words</extracomment>
        <translation>Los colores lo permiten: con %1 se cubrirían justo las casillas del tablero: %2.</translation>
    </message>
    <message>
        <source>cells</source>
        <extracomment>core/pieces/words/weight_words</extracomment>
        <translation>casillas</translation>
    </message>
    <message>
        <source>shaded cells</source>
        <extracomment>core/pieces/words/weight_words</extracomment>
        <translation>casillas sombreadas</translation>
    </message>
    <message>
        <source>%1 cells</source>
        <extracomment>core/pieces/words/weight_words</extracomment>
        <translation>casillas %1</translation>
    </message>
    <message>
        <source>sums</source>
        <extracomment>core/pieces/words/weight_words</extracomment>
        <translation>sumas</translation>
    </message>
    <message>
        <source>points</source>
        <extracomment>core/pieces/words/weight_words</extracomment>
        <translation>puntos</translation>
    </message>
    <message>
        <source>each %1</source>
        <extracomment>core/pieces/words/weight_words</extracomment>
        <translation>cada %1</translation>
    </message>
    <message>
        <source>each piece</source>
        <extracomment>core/pieces/words/weight_words</extracomment>
        <translation>cada pieza</translation>
    </message>
    <message>
        <source>each other piece</source>
        <extracomment>core/pieces/words/weight_words</extracomment>
        <translation>cada una de las demás piezas</translation>
    </message>
    <message>
        <source>And %1 covers %2.</source>
        <extracomment>core/pieces/words/weight_words</extracomment>
        <translation>Y %1 cubre %2.</translation>
    </message>
    <message>
        <source>Wherever it lies, %1 covers %2.</source>
        <extracomment>core/pieces/words/weight_words</extracomment>
        <translation>Esté donde esté, %1 cubre %2.</translation>
    </message>
    <message>
        <source>No %1 of the tray fits anywhere on this board.</source>
        <extracomment>core/pieces/words/weight_words</extracomment>
        <translation>En la bandeja no hay %1 que quepa en este tablero.</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <extracomment>core/pieces/words/weight_words</extracomment>
        <translation>%1 para %2</translation>
    </message>
    <message>
        <source>Wherever a piece lies, divide what it covers by %1. The remainder is %2.</source>
        <extracomment>core/pieces/words/weight_words</extracomment>
        <translation>Esté donde esté una pieza, divide entre %1 lo que cubre. El resto es %2.</translation>
    </message>
    <message numerus="yes">
        <source>Each piece has %n cells.</source>
        <comment>Each piece has %n cell.</comment>
        <extracomment>core/pieces/words/weight_words</extracomment>
        <translation>
            <numerusform>Cada pieza tiene %n casilla.</numerusform>
            <numerusform>Cada pieza tiene %n casillas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Count the cells: %1.</source>
        <extracomment>core/pieces/words/weight_words</extracomment>
        <translation>Cuenta las casillas: %1.</translation>
    </message>
    <message>
        <source>%1 of the %2</source>
        <extracomment>core/pieces/words/weight_words</extracomment>
        <translation>%1 entre %2</translation>
    </message>
    <message>
        <source>There must be at least %1, since the others fill at most %2 of the %3 cells.</source>
        <extracomment>core/pieces/words/weight_words</extracomment>
        <translation>Tiene que haber al menos %1, porque las demás llenan como máximo %2 de las %3 casillas.</translation>
    </message>
    <message>
        <source>There is room for at most %1, since the others fill at least %2 of the %3 cells.</source>
        <extracomment>core/pieces/words/weight_words</extracomment>
        <translation>Hay sitio como máximo para %1, porque las demás llenan al menos %2 de las %3 casillas.</translation>
    </message>
    <message numerus="yes">
        <source>To cover %1 takes exactly %n pieces.</source>
        <comment>To cover %1 takes exactly %n piece.</comment>
        <extracomment>core/pieces/words/weight_words</extracomment>
        <translation>
            <numerusform>Para cubrir %1 hace falta exactamente %n pieza.</numerusform>
            <numerusform>Para cubrir %1 hacen falta exactamente %n piezas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The only way to make up %1 is with %2.</source>
        <extracomment>core/pieces/words/weight_words</extracomment>
        <translation>La única manera de sumar %1 es con %2.</translation>
    </message>
    <message>
        <source>There are only %1 ways to make up %2.</source>
        <extracomment>core/pieces/words/weight_words</extracomment>
        <translation>Solo hay %1 maneras de sumar %2.</translation>
    </message>
    <message>
        <source>No choice from the tray has exactly %1.</source>
        <extracomment>core/pieces/words/weight_words</extracomment>
        <translation>Ninguna elección de la bandeja tiene exactamente %1.</translation>
    </message>
    <message>
        <source>Try every choice of pieces with %1: none covers the board&apos;s %2.</source>
        <extracomment>core/pieces/words/weight_words</extracomment>
        <translation>Prueba todas las elecciones de piezas con %1: ninguna cubre lo que tiene el tablero, %2.</translation>
    </message>
    <message>
        <source>sum of %1</source>
        <extracomment>core/pieces/words/weight_words</extracomment>
        <translation>una suma de %1</translation>
    </message>
    <message>
        <source>The nearest is %1.</source>
        <extracomment>core/pieces/words/weight_words</extracomment>
        <translation>Lo más cercano es %1.</translation>
    </message>
    <message>
        <source>But the tray asks for that piece.</source>
        <extracomment>core/pieces/words/weight_words</extracomment>
        <translation>Pero la bandeja pide esa pieza.</translation>
    </message>
    <message>
        <source>Suppose it is with %1.</source>
        <extracomment>core/pieces/words/weight_words</extracomment>
        <translation>Supón que es con %1.</translation>
    </message>
    <message>
        <source>On division by %1, the remainder is %2.</source>
        <extracomment>core/pieces/words/weight_words</extracomment>
        <translation>Al dividir entre %1, el resto es %2.</translation>
    </message>
    <message>
        <source>That makes %1 cells.</source>
        <extracomment>core/pieces/words/weight_words</extracomment>
        <translation>Las casillas quedan así: %1.</translation>
    </message>
    <message>
        <source>Wherever it lies, a piece covers equally many cells of each color.</source>
        <extracomment>core/pieces/words/weight_words</extracomment>
        <translation>Esté donde esté, una pieza cubre la misma cantidad de casillas de cada color.</translation>
    </message>
    <message>
        <source>Together the pieces cover equally many of each color too, but the board has %1.</source>
        <extracomment>core/pieces/words/weight_words</extracomment>
        <translation>Juntas, las piezas también cubren la misma cantidad de cada color, pero el tablero tiene %1.</translation>
    </message>
    <message>
        <source>colors</source>
        <extracomment>core/pieces/words/weight_words</extracomment>
        <translation>colores</translation>
    </message>
    <message>
        <source>unexpected %1 in row %2; a cell is %3</source>
        <extracomment>core/problems/answer_reader</extracomment>
        <translation>no se esperaba %1 en la fila %2; una casilla es %3</translation>
    </message>
    <message>
        <source>%1 is not part of an answer; a judge would refuse this line</source>
        <extracomment>core/problems/answer_reader</extracomment>
        <translation>%1 no forma parte de una respuesta; un juez rechazaría esta línea</translation>
    </message>
    <message>
        <source>row %1 of %2</source>
        <extracomment>core/problems/answer_reader</extracomment>
        <translation>la fila %1 de %2</translation>
    </message>
    <message>
        <source>only %1 of %2 came before this -1</source>
        <extracomment>core/problems/answer_reader</extracomment>
        <translation>antes de este -1 solo había %1 de %2</translation>
    </message>
    <message>
        <source>a judge would refuse this file: it has spaces between the cells of a row</source>
        <extracomment>core/problems/answer_reader</extracomment>
        <translation>un juez rechazaría este archivo: tiene espacios entre las casillas de una fila</translation>
    </message>
    <message>
        <source>row %1 has %2, but needs %3</source>
        <extracomment>core/problems/answer_reader</extracomment>
        <translation>la fila %1 tiene %2, pero necesita %3</translation>
    </message>
    <message>
        <source>the answer ends before %1</source>
        <extracomment>core/problems/answer_reader</extracomment>
        <translation>la respuesta termina sin incluir %1</translation>
    </message>
    <message>
        <source>unexpected %1 after the end of the answer</source>
        <extracomment>core/problems/answer_reader</extracomment>
        <translation>no se esperaba %1 tras el final de la respuesta</translation>
    </message>
    <message>
        <source>a judge would refuse this file: it is UTF-16, and must be plain ASCII</source>
        <extracomment>core/problems/answer_reader</extracomment>
        <translation>un juez rechazaría este archivo: está en UTF-16 y debe ser ASCII simple</translation>
    </message>
    <message>
        <source>a judge may refuse this file: it starts with a byte order mark</source>
        <extracomment>core/problems/answer_reader</extracomment>
        <translation>un juez podría rechazar este archivo: empieza con una marca de orden de bytes</translation>
    </message>
    <message>
        <source>a judge would refuse this file: it has a Unicode minus or dash in place of &quot;-&quot;</source>
        <extracomment>core/problems/answer_reader</extracomment>
        <translation>un juez rechazaría este archivo: tiene un signo menos o una raya Unicode en lugar de «-»</translation>
    </message>
    <message>
        <source>a judge would refuse this file: it has a character that is not plain ASCII</source>
        <extracomment>core/problems/answer_reader</extracomment>
        <translation>un juez rechazaría este archivo: tiene un carácter que no es ASCII simple</translation>
    </message>
    <message numerus="yes">
        <source>colors %1 are in pieces</source>
        <comment>color %1 is in pieces</comment>
        <extracomment>core/problems/castle/building</extracomment>
        <translation>
            <numerusform>el color %1 está en varios trozos</numerusform>
            <numerusform>los colores %1 están en varios trozos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 on line %2</source>
        <extracomment>core/problems/castle/castle_checker</extracomment>
        <translation>%1 en la línea %2</translation>
    </message>
    <message>
        <source>block (%1, %2) is missing</source>
        <extracomment>core/problems/castle/castle_checker</extracomment>
        <translation>falta el bloque (%1, %2)</translation>
    </message>
    <message>
        <source>block %1 has a color outside 1 to %2</source>
        <extracomment>core/problems/castle/castle_checker</extracomment>
        <translation>el bloque %1 tiene un color que no está entre 1 y %2</translation>
    </message>
    <message>
        <source>block %1 has i &gt; j; the smaller color comes first</source>
        <extracomment>core/problems/castle/castle_checker</extracomment>
        <translation>el bloque %1 tiene i &gt; j; el color menor va primero</translation>
    </message>
    <message>
        <source>block %1 was already placed</source>
        <extracomment>core/problems/castle/castle_checker</extracomment>
        <translation>el bloque %1 ya se colocó</translation>
    </message>
    <message>
        <source>block %1 has a cube at %2, outside 0 to %3</source>
        <extracomment>core/problems/castle/castle_checker</extracomment>
        <translation>el bloque %1 tiene un cubo en %2, fuera del intervalo de 0 a %3</translation>
    </message>
    <message>
        <source>the cubes of block %1, at %2 and %3, share no face</source>
        <extracomment>core/problems/castle/castle_checker</extracomment>
        <translation>los cubos del bloque %1, en %2 y %3, no comparten ninguna cara</translation>
    </message>
    <message>
        <source>block %1 has a cube at %2, and so has block %3</source>
        <extracomment>core/problems/castle/castle_checker</extracomment>
        <translation>el bloque %1 tiene un cubo en %2, igual que el bloque %3</translation>
    </message>
    <message numerus="yes">
        <source>the castle is in %n pieces: the cube at %1 is not joined to the one at %2</source>
        <comment>the castle is in %n piece: the cube at %1 is not joined to the one at %2</comment>
        <extracomment>core/problems/castle/castle_checker</extracomment>
        <translation>
            <numerusform>el castillo está en %n trozo: el cubo de %1 no está unido al de %2</numerusform>
            <numerusform>el castillo está en %n trozos: el cubo de %1 no está unido al de %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>color %3 is in %n pieces: the cube at %1 is not joined to the one at %2</source>
        <comment>color %3 is in %n piece: the cube at %1 is not joined to the one at %2</comment>
        <extracomment>core/problems/castle/castle_checker</extracomment>
        <translation>
            <numerusform>el color %3 está en %n trozo: el cubo de %1 no está unido al de %2</numerusform>
            <numerusform>el color %3 está en %n trozos: el cubo de %1 no está unido al de %2</numerusform>
        </translation>
    </message>
    <message>
        <source>expected &quot;Case %1&quot;, but found %2</source>
        <extracomment>core/problems/castle/castle_format</extracomment>
        <translation>se esperaba &quot;Case %1&quot;, pero se encontró %2</translation>
    </message>
    <message>
        <source>the answer is NO, but a castle exists for every n</source>
        <extracomment>core/problems/castle/castle_format</extracomment>
        <translation>la respuesta es NO, pero existe un castillo para todo n</translation>
    </message>
    <message>
        <source>expected &quot;YES&quot;, but found %1</source>
        <extracomment>core/problems/castle/castle_format</extracomment>
        <translation>se esperaba &quot;YES&quot;, pero se encontró %1</translation>
    </message>
    <message>
        <source>case %1</source>
        <extracomment>core/problems/castle/castle_format</extracomment>
        <translation>el caso %1</translation>
    </message>
    <message>
        <source>numbers must be parted by white space only</source>
        <extracomment>core/problems/castle/castle_format</extracomment>
        <translation>los números solo pueden separarse con espacios en blanco</translation>
    </message>
    <message>
        <source>a block is 8 whole numbers, i j x1 y1 z1 x2 y2 z2, but this line is %1</source>
        <extracomment>core/problems/castle/castle_format</extracomment>
        <translation>un bloque son 8 números enteros, i j x1 y1 z1 x2 y2 z2, pero esta línea es %1</translation>
    </message>
    <message>
        <source>the number of cases</source>
        <extracomment>core/problems/castle/castle_format</extracomment>
        <translation>el número de casos</translation>
    </message>
    <message>
        <source>the blocks of case %1</source>
        <extracomment>core/problems/castle/castle_problem</extracomment>
        <translation>los bloques del caso %1</translation>
    </message>
    <message>
        <source>every block is missing</source>
        <extracomment>core/problems/castle/castle_problem</extracomment>
        <translation>faltan todos los bloques</translation>
    </message>
    <message>
        <source>this castle is past the limit of %1 colors</source>
        <extracomment>core/problems/castle/castle_problem</extracomment>
        <translation>este castillo supera el límite de %1 colores</translation>
    </message>
    <message>
        <source>the answer is past the limit of %1 cases</source>
        <extracomment>core/problems/castle/castle_problem</extracomment>
        <translation>la respuesta supera el límite de %1 casos</translation>
    </message>
    <message>
        <source>the answer is empty</source>
        <extracomment>core/problems/castle/castle_problem</extracomment>
        <translation>la respuesta está vacía</translation>
    </message>
    <message>
        <source>row %1 has %2 more white than black</source>
        <extracomment>core/problems/coloring/coloring_checker</extracomment>
        <translation>en la fila %1 las blancas superan a las negras en %2</translation>
    </message>
    <message>
        <source>row %1 has %2 more black than white</source>
        <extracomment>core/problems/coloring/coloring_checker</extracomment>
        <translation>en la fila %1 las negras superan a las blancas en %2</translation>
    </message>
    <message>
        <source>column %1 has %2 more white than black</source>
        <extracomment>core/problems/coloring/coloring_checker</extracomment>
        <translation>en la columna %1 las blancas superan a las negras en %2</translation>
    </message>
    <message>
        <source>column %1 has %2 more black than white</source>
        <extracomment>core/problems/coloring/coloring_checker</extracomment>
        <translation>en la columna %1 las negras superan a las blancas en %2</translation>
    </message>
    <message>
        <source>cell %1 is painted, but no domino covers it</source>
        <extracomment>core/problems/coloring/coloring_checker</extracomment>
        <translation>la casilla %1 está pintada, pero ningún dominó la cubre</translation>
    </message>
    <message>
        <source>cell %1 is half of a domino, but has no paint</source>
        <extracomment>core/problems/coloring/coloring_checker</extracomment>
        <translation>la casilla %1 es la mitad de un dominó, pero no está pintada</translation>
    </message>
    <message>
        <source>the domino on %1 and %2 is all white</source>
        <extracomment>core/problems/coloring/coloring_checker</extracomment>
        <translation>el dominó de %1 y %2 es todo blanco</translation>
    </message>
    <message>
        <source>the domino on %1 and %2 is all black</source>
        <extracomment>core/problems/coloring/coloring_checker</extracomment>
        <translation>el dominó de %1 y %2 es todo negro</translation>
    </message>
    <message>
        <source>the answer is -1, but a painting exists: every row and column has an even number of covered cells</source>
        <extracomment>core/problems/coloring/coloring_checker</extracomment>
        <translation>la respuesta es -1, pero se puede pintar: cada fila y cada columna tiene un número par de casillas cubiertas</translation>
    </message>
    <message>
        <source>unexpected %1; a cell is . L R U or D</source>
        <extracomment>core/problems/coloring/coloring_format</extracomment>
        <translation>no se esperaba %1; una casilla es . L R U o D</translation>
    </message>
    <message>
        <source>row %1 has %2, but the header says %3</source>
        <extracomment>core/problems/coloring/coloring_format</extracomment>
        <translation>la fila %1 tiene %2, pero la cabecera dice %3</translation>
    </message>
    <message>
        <source>the number of rows</source>
        <extracomment>core/problems/coloring/coloring_format</extracomment>
        <translation>el número de filas</translation>
    </message>
    <message>
        <source>the number of columns</source>
        <extracomment>core/problems/coloring/coloring_format</extracomment>
        <translation>el número de columnas</translation>
    </message>
    <message>
        <source>the input ends before row %1 of %2</source>
        <extracomment>core/problems/coloring/coloring_format</extracomment>
        <translation>la entrada termina antes de la fila %1 de %2</translation>
    </message>
    <message>
        <source>this is a painting, which does not tell where the dominoes lie; give its input as well</source>
        <extracomment>core/problems/coloring/coloring_problem</extracomment>
        <translation>esto es una forma de pintar, que no dice dónde están los dominós; indica también su entrada</translation>
    </message>
    <message>
        <source>%1, but only %2 allowed; the first too many is at %3</source>
        <extracomment>core/problems/crazy/crazy</extracomment>
        <translation>hay %1, pero el máximo es %2; la primera que sobra está en %3</translation>
    </message>
    <message numerus="yes">
        <source>%n checkers</source>
        <comment>%n checker</comment>
        <extracomment>core/problems/crazy/crazy</extracomment>
        <translation>
            <numerusform>%n ficha</numerusform>
            <numerusform>%n fichas</numerusform>
        </translation>
    </message>
    <message>
        <source>no tiling: %1</source>
        <extracomment>core/problems/crazy/crazy</extracomment>
        <translation>sin teselado: %1</translation>
    </message>
    <message>
        <source>several tilings: %1</source>
        <extracomment>core/problems/crazy/crazy</extracomment>
        <translation>varios teselados: %1</translation>
    </message>
    <message>
        <source>expected %1, a whole number, but found %2</source>
        <extracomment>core/problems/input_reader</extracomment>
        <translation>se esperaba %1, un número entero, pero se encontró %2</translation>
    </message>
    <message>
        <source>%1 must be at least %2, but is %3</source>
        <extracomment>core/problems/input_reader</extracomment>
        <translation>%1 debe ser al menos %2, pero es %3</translation>
    </message>
    <message>
        <source>%1 is %2, past the limit of %3</source>
        <extracomment>core/problems/input_reader</extracomment>
        <translation>%1 es %2, lo que supera el límite de %3</translation>
    </message>
    <message>
        <source>the input ends where %1 should be</source>
        <extracomment>core/problems/input_reader</extracomment>
        <translation>la entrada termina donde debería estar %1</translation>
    </message>
    <message>
        <source>unexpected %1 after the end of the input</source>
        <extracomment>core/problems/input_reader</extracomment>
        <translation>no se esperaba %1 tras el final de la entrada</translation>
    </message>
    <message>
        <source>expected ROWSxCOLUMNS, such as 6x8, but found %1</source>
        <extracomment>core/problems/input_reader</extracomment>
        <translation>se esperaba FILASxCOLUMNAS, como 6x8, pero se encontró %1</translation>
    </message>
    <message>
        <source>there is no case %1; %2</source>
        <extracomment>core/problems/input_reader</extracomment>
        <translation>no existe el caso %1; %2</translation>
    </message>
    <message>
        <source>case 1 is the only one</source>
        <extracomment>core/problems/input_reader</extracomment>
        <translation>el caso 1 es el único</translation>
    </message>
    <message>
        <source>cases run from 1 to %1</source>
        <extracomment>core/problems/input_reader</extracomment>
        <translation>los casos van del 1 al %1</translation>
    </message>
    <message>
        <source>Give the next term</source>
        <extracomment>core/questions/any_length_question</extracomment>
        <translation>Dar el término siguiente</translation>
    </message>
    <message>
        <source>its recurrence has %1 numbers, and a task asks for at most %2</source>
        <extracomment>core/questions/any_length_question</extracomment>
        <translation>su recurrencia tiene %1 números, y una tarea pide como máximo %2</translation>
    </message>
    <message>
        <source>Give the numbers of the recurrence</source>
        <extracomment>core/questions/any_length_question</extracomment>
        <translation>Dar los números de la recurrencia</translation>
    </message>
    <message>
        <source>In how many ways, at any length?</source>
        <extracomment>core/questions/any_length_question</extracomment>
        <translation>¿De cuántas maneras, para toda longitud?</translation>
    </message>
    <message numerus="yes">
        <source>%n cells left to cover.</source>
        <comment>%n cell left to cover.</comment>
        <extracomment>core/questions/best_attempt</extracomment>
        <translation>
            <numerusform>Queda %n casilla por cubrir.</numerusform>
            <numerusform>Quedan %n casillas por cubrir.</numerusform>
        </translation>
    </message>
    <message>
        <source>A piece still fits.</source>
        <extracomment>core/questions/best_attempt</extracomment>
        <translation>Todavía cabe una pieza.</translation>
    </message>
    <message>
        <source>No piece fits any more.</source>
        <extracomment>core/questions/best_attempt</extracomment>
        <translation>Ya no cabe ninguna pieza.</translation>
    </message>
    <message>
        <source>There is room for another piece.</source>
        <extracomment>core/questions/best_attempt</extracomment>
        <translation>Hay sitio para otra pieza.</translation>
    </message>
    <message>
        <source>No more can be laid.</source>
        <extracomment>core/questions/best_attempt</extracomment>
        <translation>No se pueden colocar más.</translation>
    </message>
    <message>
        <source>You have %1.</source>
        <extracomment>core/questions/best_attempt</extracomment>
        <translation>Llevas %1.</translation>
    </message>
    <message>
        <source>%1: nobody can do better.</source>
        <extracomment>core/questions/best_attempt</extracomment>
        <translation>%1: nadie puede mejorarlo.</translation>
    </message>
    <message>
        <source>You have %1. The search found nothing better, but could not rule it out.</source>
        <extracomment>core/questions/best_attempt</extracomment>
        <translation>Llevas %1. La búsqueda no encontró nada mejor, pero no pudo descartarlo.</translation>
    </message>
    <message>
        <source>it needs a board with nothing laid on it</source>
        <extracomment>core/questions/best_questions</extracomment>
        <translation>necesita un tablero sin nada colocado</translation>
    </message>
    <message>
        <source>the board has no tiling</source>
        <extracomment>core/questions/best_questions</extracomment>
        <translation>el tablero no tiene teselado</translation>
    </message>
    <message>
        <source>the best was not settled within the work that a page may take</source>
        <extracomment>core/questions/best_questions</extracomment>
        <translation>no se determinó el óptimo con el trabajo permitido para una página</translation>
    </message>
    <message>
        <source>no piece fits on this board</source>
        <extracomment>core/questions/best_questions</extracomment>
        <translation>en este tablero no cabe ninguna pieza</translation>
    </message>
    <message>
        <source>How many fit?</source>
        <extracomment>core/questions/best_questions</extracomment>
        <translation>¿Cuántas caben?</translation>
    </message>
    <message>
        <source>Lay as many pieces as fit</source>
        <extracomment>core/questions/best_questions</extracomment>
        <translation>Colocar todas las piezas que quepan</translation>
    </message>
    <message>
        <source>Say how many pieces fit</source>
        <extracomment>core/questions/best_questions</extracomment>
        <translation>Decir cuántas piezas caben</translation>
    </message>
    <message>
        <source>the most that fit</source>
        <extracomment>core/questions/best_questions</extracomment>
        <translation>el máximo que cabe</translation>
    </message>
    <message>
        <source>How few cells block it?</source>
        <extracomment>core/questions/best_questions</extracomment>
        <translation>¿Cuántas casillas lo bloquean?</translation>
    </message>
    <message>
        <source>Mark the fewest cells that leave no room</source>
        <extracomment>core/questions/best_questions</extracomment>
        <translation>Marcar el mínimo de casillas que no deja sitio</translation>
    </message>
    <message>
        <source>Say how few cells block it</source>
        <extracomment>core/questions/best_questions</extracomment>
        <translation>Decir el mínimo de casillas que lo bloquea</translation>
    </message>
    <message>
        <source>the fewest that block it</source>
        <extracomment>core/questions/best_questions</extracomment>
        <translation>el mínimo que lo bloquea</translation>
    </message>
    <message>
        <source>How few pieces jam it?</source>
        <extracomment>core/questions/best_questions</extracomment>
        <translation>¿Cuántas piezas lo atascan?</translation>
    </message>
    <message>
        <source>Lay the fewest pieces that leave no room</source>
        <extracomment>core/questions/best_questions</extracomment>
        <translation>Colocar el mínimo de piezas que no deja sitio</translation>
    </message>
    <message>
        <source>Say how few pieces jam it</source>
        <extracomment>core/questions/best_questions</extracomment>
        <translation>Decir el mínimo de piezas que lo atasca</translation>
    </message>
    <message>
        <source>the fewest that jam it</source>
        <extracomment>core/questions/best_questions</extracomment>
        <translation>el mínimo que lo atasca</translation>
    </message>
    <message>
        <source>What is the best mix?</source>
        <extracomment>core/questions/best_questions</extracomment>
        <translation>¿Cuál es la mejor mezcla?</translation>
    </message>
    <message>
        <source>Tile with the fewest pieces</source>
        <extracomment>core/questions/best_questions</extracomment>
        <translation>Teselar con el mínimo de piezas</translation>
    </message>
    <message>
        <source>Tile with the most pieces</source>
        <extracomment>core/questions/best_questions</extracomment>
        <translation>Teselar con el máximo de piezas</translation>
    </message>
    <message>
        <source>Tile with the fewest of the tray&apos;s first piece</source>
        <extracomment>core/questions/best_questions</extracomment>
        <translation>Teselar con el mínimo de la primera pieza de la bandeja</translation>
    </message>
    <message>
        <source>Tile with the most of the tray&apos;s first piece</source>
        <extracomment>core/questions/best_questions</extracomment>
        <translation>Teselar con el máximo de la primera pieza de la bandeja</translation>
    </message>
    <message>
        <source>it needs free cells that can be tiled</source>
        <extracomment>core/questions/blocking_tasks</extracomment>
        <translation>necesita casillas libres que se puedan teselar</translation>
    </message>
    <message>
        <source>Block two cells.</source>
        <extracomment>core/questions/blocking_tasks</extracomment>
        <translation>Bloquea dos casillas.</translation>
    </message>
    <message>
        <source>Block one more cell.</source>
        <extracomment>core/questions/blocking_tasks</extracomment>
        <translation>Bloquea una casilla más.</translation>
    </message>
    <message numerus="yes">
        <source>You blocked %n cells. Keep only two.</source>
        <comment>You blocked %n cell. Keep only two.</comment>
        <extracomment>core/questions/blocking_tasks</extracomment>
        <translation>
            <numerusform>Has bloqueado %n casilla. Deja solo dos.</numerusform>
            <numerusform>Has bloqueado %n casillas. Deja solo dos.</numerusform>
        </translation>
    </message>
    <message>
        <source>These two have the same color. Block one light cell and one dark cell.</source>
        <extracomment>core/questions/blocking_tasks</extracomment>
        <translation>Estas dos son del mismo color. Bloquea una casilla clara y una oscura.</translation>
    </message>
    <message>
        <source>Now there is no tiling.</source>
        <extracomment>core/questions/blocking_tasks</extracomment>
        <translation>Ahora no hay teselado.</translation>
    </message>
    <message>
        <source>One light and one dark cell are gone, and the rest can still be tiled.</source>
        <extracomment>core/questions/blocking_tasks</extracomment>
        <translation>Faltan una casilla clara y una oscura, y el resto todavía se puede teselar.</translation>
    </message>
    <message>
        <source>it needs an empty square board</source>
        <extracomment>core/questions/blocking_tasks</extracomment>
        <translation>necesita un tablero cuadrado vacío</translation>
    </message>
    <message numerus="yes">
        <source>You blocked %n cells, but may block only %1.</source>
        <comment>You blocked %n cell, but may block only %1.</comment>
        <extracomment>core/questions/blocking_tasks</extracomment>
        <translation>
            <numerusform>Has bloqueado %n casilla, pero solo puedes bloquear %1.</numerusform>
            <numerusform>Has bloqueado %n casillas, pero solo puedes bloquear %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Exactly one tiling.</source>
        <extracomment>core/questions/blocking_tasks</extracomment>
        <translation>Exactamente un teselado.</translation>
    </message>
    <message>
        <source>So far there is no tiling.</source>
        <extracomment>core/questions/blocking_tasks</extracomment>
        <translation>De momento no hay teselado.</translation>
    </message>
    <message>
        <source>So far there is more than one tiling.</source>
        <extracomment>core/questions/blocking_tasks</extracomment>
        <translation>De momento hay más de un teselado.</translation>
    </message>
    <message numerus="yes">
        <source>You may block %n more cells.</source>
        <comment>You may block %n more cell.</comment>
        <extracomment>core/questions/blocking_tasks</extracomment>
        <translation>
            <numerusform>Puedes bloquear %n casilla más.</numerusform>
            <numerusform>Puedes bloquear %n casillas más.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no tiling.</source>
        <extracomment>core/questions/blocking_tasks</extracomment>
        <translation>No hay teselado.</translation>
    </message>
    <message>
        <source>There is more than one tiling.</source>
        <extracomment>core/questions/blocking_tasks</extracomment>
        <translation>Hay más de un teselado.</translation>
    </message>
    <message>
        <source>it needs free cells</source>
        <extracomment>core/questions/blocking_tasks</extracomment>
        <translation>necesita casillas libres</translation>
    </message>
    <message>
        <source>it needs a larger board with as many light cells as dark ones</source>
        <extracomment>core/questions/blocking_tasks</extracomment>
        <translation>necesita un tablero mayor, con tantas casillas claras como oscuras</translation>
    </message>
    <message>
        <source>The colors are balanced, yet there is no tiling.</source>
        <extracomment>core/questions/blocking_tasks</extracomment>
        <translation>Los colores están equilibrados y, aun así, no hay teselado.</translation>
    </message>
    <message>
        <source>Block as many light cells as dark ones.</source>
        <extracomment>core/questions/blocking_tasks</extracomment>
        <translation>Bloquea tantas casillas claras como oscuras.</translation>
    </message>
    <message>
        <source>%1 light and %2 dark cells are left. Make the two numbers equal.</source>
        <extracomment>core/questions/blocking_tasks</extracomment>
        <translation>Quedan %1 claras y %2 oscuras. Iguala los dos números.</translation>
    </message>
    <message>
        <source>The colors are balanced, but this board can still be tiled. Block more, or other cells.</source>
        <extracomment>core/questions/blocking_tasks</extracomment>
        <translation>Los colores están equilibrados, pero este tablero todavía se puede teselar. Bloquea más casillas, u otras.</translation>
    </message>
    <message>
        <source>Block two cells, leaving a tiling</source>
        <extracomment>core/questions/blocking_tasks</extracomment>
        <translation>Bloquear dos casillas y dejar un teselado</translation>
    </message>
    <message>
        <source>Block n cells, leaving one tiling</source>
        <extracomment>core/questions/blocking_tasks</extracomment>
        <translation>Bloquear n casillas y dejar un solo teselado</translation>
    </message>
    <message>
        <source>Leave even colors but no tiling</source>
        <extracomment>core/questions/blocking_tasks</extracomment>
        <translation>Dejar colores equilibrados, pero sin teselado</translation>
    </message>
    <message>
        <source>it needs a castle of at most %1 colors</source>
        <extracomment>core/questions/castle_question</extracomment>
        <translation>necesita un castillo de %1 colores como máximo</translation>
    </message>
    <message>
        <source>The number of colors has changed. Undo that, and try again.</source>
        <extracomment>core/questions/castle_question</extracomment>
        <translation>El número de colores ha cambiado. Deshazlo y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>Every block is placed, and every color is in one piece.</source>
        <extracomment>core/questions/castle_question</extracomment>
        <translation>Todos los bloques están colocados y cada color es de una pieza.</translation>
    </message>
    <message numerus="yes">
        <source>Every block is placed, but colors %1 are in pieces. Lift a block, and move it.</source>
        <comment>Every block is placed, but color %1 is in pieces. Lift a block, and move it.</comment>
        <extracomment>core/questions/castle_question</extracomment>
        <translation>
            <numerusform>Todos los bloques están colocados, pero el color %1 está en varios trozos. Quita un bloque y muévelo.</numerusform>
            <numerusform>Todos los bloques están colocados, pero los colores %1 están en varios trozos. Quita un bloque y muévelo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n blocks left to place.</source>
        <comment>%n block left to place.</comment>
        <extracomment>core/questions/castle_question</extracomment>
        <translation>
            <numerusform>Queda %n bloque por colocar.</numerusform>
            <numerusform>Quedan %n bloques por colocar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So far, colors %1 are in pieces.</source>
        <comment>So far, color %1 is in pieces.</comment>
        <extracomment>core/questions/castle_question</extracomment>
        <translation>
            <numerusform>De momento, el color %1 está en varios trozos.</numerusform>
            <numerusform>De momento, los colores %1 están en varios trozos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Can the castle be built?</source>
        <extracomment>core/questions/castle_question</extracomment>
        <translation>¿Se puede construir el castillo?</translation>
    </message>
    <message>
        <source>Build the castle</source>
        <extracomment>core/questions/castle_question</extracomment>
        <translation>Construir el castillo</translation>
    </message>
    <message>
        <source>Count the blocks</source>
        <extracomment>core/questions/castle_question</extracomment>
        <translation>Contar los bloques</translation>
    </message>
    <message>
        <source>the number of blocks</source>
        <extracomment>core/questions/castle_question</extracomment>
        <translation>el número de bloques</translation>
    </message>
    <message>
        <source>Count the cubes of one color</source>
        <extracomment>core/questions/castle_question</extracomment>
        <translation>Contar los cubos de un color</translation>
    </message>
    <message>
        <source>the number of cubes of each color</source>
        <extracomment>core/questions/castle_question</extracomment>
        <translation>el número de cubos de cada color</translation>
    </message>
    <message>
        <source>Pick an answer.</source>
        <extracomment>core/questions/choice_task</extracomment>
        <translation>Elige una respuesta.</translation>
    </message>
    <message>
        <source>A coloring proves it.</source>
        <extracomment>core/questions/coach</extracomment>
        <translation>Una coloración lo demuestra.</translation>
    </message>
    <message>
        <source>The number of tilings is %1.</source>
        <extracomment>core/questions/counting_question</extracomment>
        <translation>El número de teselados es %1.</translation>
    </message>
    <message>
        <source>counting these tilings takes more work than a page may take</source>
        <extracomment>core/questions/counting_question</extracomment>
        <translation>contar estos teselados requiere más trabajo del permitido para una página</translation>
    </message>
    <message>
        <source>In how many ways?</source>
        <extracomment>core/questions/counting_question</extracomment>
        <translation>¿De cuántas maneras?</translation>
    </message>
    <message>
        <source>Count the tilings</source>
        <extracomment>core/questions/counting_question</extracomment>
        <translation>Cuenta los teselados</translation>
    </message>
    <message>
        <source>the number of tilings</source>
        <extracomment>core/questions/counting_question</extracomment>
        <translation>el número de teselados</translation>
    </message>
    <message>
        <source>the board has no tiling with all dominoes that way</source>
        <extracomment>core/questions/flipping_question</extracomment>
        <translation>el tablero no tiene ningún teselado con todos los dominós así</translation>
    </message>
    <message>
        <source>No flips lead to this tiling. Undo, and only flip.</source>
        <extracomment>core/questions/flipping_question</extracomment>
        <translation>Ningún giro lleva a este teselado. Deshaz y usa solo giros.</translation>
    </message>
    <message>
        <source>You are there, by flips alone.</source>
        <extracomment>core/questions/flipping_question</extracomment>
        <translation>Has llegado, solo con giros.</translation>
    </message>
    <message numerus="yes">
        <source>From here it takes %n more flips.</source>
        <comment>From here it takes %n more flip.</comment>
        <extracomment>core/questions/flipping_question</extracomment>
        <translation>
            <numerusform>Desde aquí hace falta %n giro más.</numerusform>
            <numerusform>Desde aquí hacen falta %n giros más.</numerusform>
        </translation>
    </message>
    <message>
        <source>it needs a board that dominoes cover</source>
        <extracomment>core/questions/flipping_question</extracomment>
        <translation>necesita un tablero cubierto de dominós</translation>
    </message>
    <message>
        <source>it needs a board that lozenges cover</source>
        <extracomment>core/questions/flipping_question</extracomment>
        <translation>necesita un tablero cubierto de rombos</translation>
    </message>
    <message>
        <source>no flips lead to its goal</source>
        <extracomment>core/questions/flipping_question</extracomment>
        <translation>ningún giro lleva a su objetivo</translation>
    </message>
    <message>
        <source>no flips lead from the lowest tiling to the highest</source>
        <extracomment>core/questions/flipping_question</extracomment>
        <translation>ningún giro lleva del teselado más bajo al más alto</translation>
    </message>
    <message>
        <source>How many pairs can flip?</source>
        <extracomment>core/questions/flipping_question</extracomment>
        <translation>¿Cuántos pares pueden girar?</translation>
    </message>
    <message>
        <source>the number of pairs that can flip</source>
        <extracomment>core/questions/flipping_question</extracomment>
        <translation>el número de pares que pueden girar</translation>
    </message>
    <message>
        <source>How many small hexagons can flip?</source>
        <extracomment>core/questions/flipping_question</extracomment>
        <translation>¿Cuántos hexágonos pequeños pueden girar?</translation>
    </message>
    <message>
        <source>the number of small hexagons that can flip</source>
        <extracomment>core/questions/flipping_question</extracomment>
        <translation>el número de hexágonos pequeños que pueden girar</translation>
    </message>
    <message>
        <source>How many flips apart?</source>
        <extracomment>core/questions/flipping_question</extracomment>
        <translation>¿A cuántos giros están?</translation>
    </message>
    <message>
        <source>How many flips from lowest to highest?</source>
        <extracomment>core/questions/flipping_question</extracomment>
        <translation>¿Cuántos giros del más bajo al más alto?</translation>
    </message>
    <message>
        <source>the number of flips needed</source>
        <extracomment>core/questions/flipping_question</extracomment>
        <translation>el número de giros necesarios</translation>
    </message>
    <message>
        <source>Flip until all lie flat</source>
        <extracomment>core/questions/flipping_question</extracomment>
        <translation>Girar hasta que todos queden horizontales</translation>
    </message>
    <message>
        <source>Flip until all stand upright</source>
        <extracomment>core/questions/flipping_question</extracomment>
        <translation>Girar hasta que todos queden verticales</translation>
    </message>
    <message>
        <source>Flip to the lowest tiling</source>
        <extracomment>core/questions/flipping_question</extracomment>
        <translation>Girar hasta el teselado más bajo</translation>
    </message>
    <message>
        <source>Flip to the highest tiling</source>
        <extracomment>core/questions/flipping_question</extracomment>
        <translation>Girar hasta el teselado más alto</translation>
    </message>
    <message>
        <source>The board has only one tiling as it is.</source>
        <extracomment>core/questions/forcing_question</extracomment>
        <translation>El tablero ya tiene un solo teselado.</translation>
    </message>
    <message numerus="yes">
        <source>%n dominoes can force all the others, and fewer cannot.</source>
        <comment>%n domino can force all the others.</comment>
        <extracomment>core/questions/forcing_question</extracomment>
        <translation>
            <numerusform>%n dominó puede forzar todos los demás.</numerusform>
            <numerusform>%n dominós pueden forzar todos los demás, y con menos no se puede.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lozenges can force all the others, and fewer cannot.</source>
        <comment>%n lozenge can force all the others.</comment>
        <extracomment>core/questions/forcing_question</extracomment>
        <translation>
            <numerusform>%n rombo puede forzar todos los demás.</numerusform>
            <numerusform>%n rombos pueden forzar todos los demás, y con menos no se puede.</numerusform>
        </translation>
    </message>
    <message>
        <source>it needs an empty square, or at most %1 free cells</source>
        <extracomment>core/questions/forcing_question</extracomment>
        <translation>necesita un cuadrado vacío, o como máximo %1 casillas libres</translation>
    </message>
    <message>
        <source>the board has only one tiling as it is</source>
        <extracomment>core/questions/forcing_question</extracomment>
        <translation>el tablero ya tiene un solo teselado</translation>
    </message>
    <message>
        <source>You laid %1, but it can be done with %2.</source>
        <extracomment>core/questions/forcing_question</extracomment>
        <translation>Has colocado %1, pero se puede hacer con %2.</translation>
    </message>
    <message>
        <source>The rest is forced, and nobody can do it with fewer.</source>
        <extracomment>core/questions/forcing_question</extracomment>
        <translation>El resto está forzado, y nadie puede lograrlo con menos.</translation>
    </message>
    <message>
        <source>There is more than one tiling. You may lay %1 more.</source>
        <extracomment>core/questions/forcing_question</extracomment>
        <translation>Hay más de un teselado. Puedes colocar %1 más.</translation>
    </message>
    <message>
        <source>There is still a choice.</source>
        <extracomment>core/questions/forcing_question</extracomment>
        <translation>Todavía se puede elegir.</translation>
    </message>
    <message>
        <source>Move a domino.</source>
        <extracomment>core/questions/forcing_question</extracomment>
        <translation>Mueve un dominó.</translation>
    </message>
    <message>
        <source>Move a lozenge.</source>
        <extracomment>core/questions/forcing_question</extracomment>
        <translation>Mueve un rombo.</translation>
    </message>
    <message>
        <source>How few force the rest?</source>
        <extracomment>core/questions/forcing_question</extracomment>
        <translation>¿Cuántos fuerzan el resto?</translation>
    </message>
    <message>
        <source>Force the rest with fewest dominoes</source>
        <extracomment>core/questions/forcing_question</extracomment>
        <translation>Forzar el resto con el mínimo de dominós</translation>
    </message>
    <message>
        <source>Force the rest with fewest lozenges</source>
        <extracomment>core/questions/forcing_question</extracomment>
        <translation>Forzar el resto con el mínimo de rombos</translation>
    </message>
    <message>
        <source>no tiling was found within the work that a page may take</source>
        <extracomment>core/questions/laying_tasks</extracomment>
        <translation>no se encontró ningún teselado con el trabajo permitido para una página</translation>
    </message>
    <message>
        <source>The rest cannot be covered.</source>
        <extracomment>core/questions/laying_tasks</extracomment>
        <translation>El resto no se puede cubrir.</translation>
    </message>
    <message>
        <source>Lift a piece.</source>
        <extracomment>core/questions/laying_tasks</extracomment>
        <translation>Quita una pieza.</translation>
    </message>
    <message>
        <source>There is room for another domino.</source>
        <extracomment>core/questions/laying_tasks</extracomment>
        <translation>Hay sitio para otro dominó.</translation>
    </message>
    <message>
        <source>There is room for another lozenge.</source>
        <extracomment>core/questions/laying_tasks</extracomment>
        <translation>Hay sitio para otro rombo.</translation>
    </message>
    <message numerus="yes">
        <source>%n dominoes: nobody can do better.</source>
        <comment>%n domino: nobody can do better.</comment>
        <extracomment>core/questions/laying_tasks</extracomment>
        <translation>
            <numerusform>%n dominó: nadie puede mejorarlo.</numerusform>
            <numerusform>%n dominós: nadie puede mejorarlo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lozenges: nobody can do better.</source>
        <comment>%n lozenge: nobody can do better.</comment>
        <extracomment>core/questions/laying_tasks</extracomment>
        <translation>
            <numerusform>%n rombo: nadie puede mejorarlo.</numerusform>
            <numerusform>%n rombos: nadie puede mejorarlo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You laid %n dominoes, but more fit if you move some.</source>
        <comment>You laid %n domino, but more fit if you move it.</comment>
        <extracomment>core/questions/laying_tasks</extracomment>
        <translation>
            <numerusform>Has colocado %n dominó, pero caben más si lo mueves.</numerusform>
            <numerusform>Has colocado %n dominós, pero caben más si mueves algunos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You laid %n lozenges, but more fit if you move some.</source>
        <comment>You laid %n lozenge, but more fit if you move it.</comment>
        <extracomment>core/questions/laying_tasks</extracomment>
        <translation>
            <numerusform>Has colocado %n rombo, pero caben más si lo mueves.</numerusform>
            <numerusform>Has colocado %n rombos, pero caben más si mueves algunos.</numerusform>
        </translation>
    </message>
    <message>
        <source>no domino is forced on this board</source>
        <extracomment>core/questions/laying_tasks</extracomment>
        <translation>en este tablero no hay ningún dominó forzado</translation>
    </message>
    <message>
        <source>no lozenge is forced on this board</source>
        <extracomment>core/questions/laying_tasks</extracomment>
        <translation>en este tablero no hay ningún rombo forzado</translation>
    </message>
    <message>
        <source>The domino on %1 and %2 is a guess: each of its cells has another free neighbor.</source>
        <extracomment>core/questions/laying_tasks</extracomment>
        <translation>El dominó de %1 y %2 no está forzado: cada una de sus casillas tiene otra vecina libre.</translation>
    </message>
    <message>
        <source>The lozenge on %1 and %2 is a guess: each of its cells has another free neighbor.</source>
        <extracomment>core/questions/laying_tasks</extracomment>
        <translation>El rombo de %1 y %2 no está forzado: cada una de sus casillas tiene otra vecina libre.</translation>
    </message>
    <message>
        <source>Lay a domino that is forced.</source>
        <extracomment>core/questions/laying_tasks</extracomment>
        <translation>Coloca un dominó que esté forzado.</translation>
    </message>
    <message>
        <source>Lay a lozenge that is forced.</source>
        <extracomment>core/questions/laying_tasks</extracomment>
        <translation>Coloca un rombo que esté forzado.</translation>
    </message>
    <message>
        <source>Cell %1 had only one free neighbor.</source>
        <extracomment>core/questions/laying_tasks</extracomment>
        <translation>La casilla %1 tenía una sola vecina libre.</translation>
    </message>
    <message>
        <source>Cover the board</source>
        <extracomment>core/questions/laying_tasks</extracomment>
        <translation>Cubrir el tablero</translation>
    </message>
    <message>
        <source>Lay as many dominoes as fit</source>
        <extracomment>core/questions/laying_tasks</extracomment>
        <translation>Colocar todos los dominós que quepan</translation>
    </message>
    <message>
        <source>Lay as many lozenges as fit</source>
        <extracomment>core/questions/laying_tasks</extracomment>
        <translation>Colocar todos los rombos que quepan</translation>
    </message>
    <message>
        <source>Lay a forced domino</source>
        <extracomment>core/questions/laying_tasks</extracomment>
        <translation>Colocar un dominó forzado</translation>
    </message>
    <message>
        <source>Lay a forced lozenge</source>
        <extracomment>core/questions/laying_tasks</extracomment>
        <translation>Colocar un rombo forzado</translation>
    </message>
    <message>
        <source>no cell was found that can be left</source>
        <extracomment>core/questions/left_cell_question</extracomment>
        <translation>no se encontró ninguna casilla que pueda sobrar</translation>
    </message>
    <message>
        <source>Block one cell.</source>
        <extracomment>core/questions/left_cell_question</extracomment>
        <translation>Bloquea una casilla.</translation>
    </message>
    <message>
        <source>Only one cell can be left. Click the others to free them.</source>
        <extracomment>core/questions/left_cell_question</extracomment>
        <translation>Solo puede sobrar una casilla. Haz clic en las demás para liberarlas.</translation>
    </message>
    <message>
        <source>Without cell %1, the rest can be tiled.</source>
        <extracomment>core/questions/left_cell_question</extracomment>
        <translation>Sin la casilla %1, el resto se puede teselar.</translation>
    </message>
    <message>
        <source>Without cell %1 there is no tiling.</source>
        <extracomment>core/questions/left_cell_question</extracomment>
        <translation>Sin la casilla %1 no hay teselado.</translation>
    </message>
    <message>
        <source>for some cells it was not found out whether they can be left</source>
        <extracomment>core/questions/left_cell_question</extracomment>
        <translation>de algunas casillas no se pudo saber si pueden sobrar</translation>
    </message>
    <message>
        <source>Mark each cell without which the rest can be tiled.</source>
        <extracomment>core/questions/left_cell_question</extracomment>
        <translation>Marca cada casilla sin la cual el resto se pueda teselar.</translation>
    </message>
    <message numerus="yes">
        <source>Not all of the %n marked cells can be left.</source>
        <comment>Without the marked cell there is no tiling.</comment>
        <extracomment>core/questions/left_cell_question</extracomment>
        <translation>
            <numerusform>Sin la casilla marcada no hay teselado.</numerusform>
            <numerusform>No todas las %n casillas marcadas pueden sobrar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each of these %n cells can be left, and no other.</source>
        <comment>This cell can be left, and no other.</comment>
        <extracomment>core/questions/left_cell_question</extracomment>
        <translation>
            <numerusform>Esta casilla puede sobrar, y ninguna otra.</numerusform>
            <numerusform>Cada una de estas %n casillas puede sobrar, y ninguna otra.</numerusform>
        </translation>
    </message>
    <message>
        <source>Block one cell, leaving a tiling</source>
        <extracomment>core/questions/left_cell_question</extracomment>
        <translation>Bloquear una casilla y dejar un teselado</translation>
    </message>
    <message>
        <source>Mark all the cells that can be left</source>
        <extracomment>core/questions/left_cell_question</extracomment>
        <translation>Marcar todas las casillas que pueden sobrar</translation>
    </message>
    <message>
        <source>Yes, %1 is %2.</source>
        <extracomment>core/questions/number_task</extracomment>
        <translation>Sí, %1 es %2.</translation>
    </message>
    <message>
        <source>No, %1 is larger than that.</source>
        <extracomment>core/questions/number_task</extracomment>
        <translation>No, %1 es mayor.</translation>
    </message>
    <message>
        <source>No, %1 is smaller than that.</source>
        <extracomment>core/questions/number_task</extracomment>
        <translation>No, %1 es menor.</translation>
    </message>
    <message>
        <source>That is right.</source>
        <extracomment>core/questions/own_question</extracomment>
        <translation>Correcto.</translation>
    </message>
    <message>
        <source>That is not it.</source>
        <extracomment>core/questions/own_question</extracomment>
        <translation>No es eso.</translation>
    </message>
    <message>
        <source>Your own question</source>
        <extracomment>core/questions/own_question</extracomment>
        <translation>Tu propia pregunta</translation>
    </message>
    <message>
        <source>Pick one of your own answers</source>
        <extracomment>core/questions/own_question</extracomment>
        <translation>Elegir entre tus propias respuestas</translation>
    </message>
    <message>
        <source>the board cannot be painted in balance</source>
        <extracomment>core/questions/painting_question</extracomment>
        <translation>el tablero no se puede pintar en equilibrio</translation>
    </message>
    <message>
        <source>Not yet: %1.</source>
        <extracomment>core/questions/painting_question</extracomment>
        <translation>Todavía no: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n cells left to paint.</source>
        <comment>%n cell left to paint.</comment>
        <extracomment>core/questions/painting_question</extracomment>
        <translation>
            <numerusform>Queda %n casilla por pintar.</numerusform>
            <numerusform>Quedan %n casillas por pintar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every row and every column is in balance.</source>
        <extracomment>core/questions/painting_question</extracomment>
        <translation>Todas las filas y columnas están en equilibrio.</translation>
    </message>
    <message>
        <source>It can be painted: every row and column has an even number of covered cells.</source>
        <extracomment>core/questions/painting_question</extracomment>
        <translation>Se puede pintar: cada fila y cada columna tiene un número par de casillas cubiertas.</translation>
    </message>
    <message numerus="yes">
        <source>It cannot be painted: %1 has %n covered cells, an odd number.</source>
        <comment>It cannot be painted: %1 has %n covered cell, an odd number.</comment>
        <extracomment>core/questions/painting_question</extracomment>
        <translation>
            <numerusform>No se puede pintar: %1 tiene %n casilla cubierta, un número impar.</numerusform>
            <numerusform>No se puede pintar: %1 tiene %n casillas cubiertas, un número impar.</numerusform>
        </translation>
    </message>
    <message>
        <source>the board can be painted, so no row or column is odd</source>
        <extracomment>core/questions/painting_question</extracomment>
        <translation>el tablero se puede pintar, así que ninguna fila ni columna es impar</translation>
    </message>
    <message>
        <source>Mark the covered cells of one row or column.</source>
        <extracomment>core/questions/painting_question</extracomment>
        <translation>Marca las casillas cubiertas de una fila o columna.</translation>
    </message>
    <message numerus="yes">
        <source>Dominoes cover %n cells of %1.</source>
        <comment>Dominoes cover %n cell of %1.</comment>
        <extracomment>core/questions/painting_question</extracomment>
        <translation>
            <numerusform>Los dominós cubren %n casilla de %1.</numerusform>
            <numerusform>Los dominós cubren %n casillas de %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is even, so they can be half white and half black.</source>
        <extracomment>core/questions/painting_question</extracomment>
        <translation>Es un número par, así que pueden ser mitad blancas y mitad negras.</translation>
    </message>
    <message>
        <source>That is odd, so they cannot be half white and half black.</source>
        <extracomment>core/questions/painting_question</extracomment>
        <translation>Es un número impar, así que no pueden ser mitad blancas y mitad negras.</translation>
    </message>
    <message>
        <source>it needs an empty board of at least 2 × 3</source>
        <extracomment>core/questions/painting_question</extracomment>
        <translation>necesita un tablero vacío de al menos 2 × 3</translation>
    </message>
    <message>
        <source>Lay a few dominoes.</source>
        <extracomment>core/questions/painting_question</extracomment>
        <translation>Coloca unos cuantos dominós.</translation>
    </message>
    <message>
        <source>No rule can paint this yet: %1 has an odd number of covered cells.</source>
        <extracomment>core/questions/painting_question</extracomment>
        <translation>Ninguna regla puede pintar esto todavía: %1 tiene un número impar de casillas cubiertas.</translation>
    </message>
    <message>
        <source>The rule paints this board in balance. Move a domino.</source>
        <extracomment>core/questions/painting_question</extracomment>
        <translation>La regla pinta este tablero en equilibrio. Mueve un dominó.</translation>
    </message>
    <message>
        <source>Broken! This board can be painted, but by the rule %1.</source>
        <extracomment>core/questions/painting_question</extracomment>
        <translation>¡Refutada! Este tablero se puede pintar, pero con la regla, %1.</translation>
    </message>
    <message>
        <source>Can it be painted in balance?</source>
        <extracomment>core/questions/painting_question</extracomment>
        <translation>¿Se puede pintar en equilibrio?</translation>
    </message>
    <message>
        <source>Paint it in balance</source>
        <extracomment>core/questions/painting_question</extracomment>
        <translation>Pintarlo en equilibrio</translation>
    </message>
    <message>
        <source>Yes</source>
        <extracomment>core/questions/painting_question</extracomment>
        <translation>Sí</translation>
    </message>
    <message>
        <source>Then show it: paint a row or a column at a time, and watch for one that cannot balance.</source>
        <extracomment>core/questions/painting_question</extracomment>
        <translation>Entonces muéstralo: pinta fila a fila o columna a columna, y fíjate en si alguna no se puede equilibrar.</translation>
    </message>
    <message>
        <source>No</source>
        <extracomment>core/questions/painting_question</extracomment>
        <translation>No</translation>
    </message>
    <message>
        <source>Which row or column would be at fault? Count the covered cells of each.</source>
        <extracomment>core/questions/painting_question</extracomment>
        <translation>¿Qué fila o columna tendría la culpa? Cuenta las casillas cubiertas de cada una.</translation>
    </message>
    <message>
        <source>Mark a line that cannot balance</source>
        <extracomment>core/questions/painting_question</extracomment>
        <translation>Marcar una línea que no se puede equilibrar</translation>
    </message>
    <message>
        <source>Lay dominoes that beat the parity rule</source>
        <extracomment>core/questions/painting_question</extracomment>
        <translation>Colocar dominós que refuten la regla de paridad</translation>
    </message>
    <message>
        <source>no coloring was found that proves the board impossible</source>
        <extracomment>core/questions/proving_tasks</extracomment>
        <translation>no se encontró ninguna coloración que demuestre que el tablero es imposible</translation>
    </message>
    <message>
        <source>the area alone is a proof, with no coloring</source>
        <extracomment>core/questions/proving_tasks</extracomment>
        <translation>el área sola ya lo demuestra, sin coloración</translation>
    </message>
    <message>
        <source>Color some cells, or pick a pattern.</source>
        <extracomment>core/questions/proving_tasks</extracomment>
        <translation>Colorea algunas casillas o elige un patrón.</translation>
    </message>
    <message>
        <source>the board can be tiled, so no cells are crowded</source>
        <extracomment>core/questions/proving_tasks</extracomment>
        <translation>el tablero se puede teselar, así que no hay casillas apiñadas</translation>
    </message>
    <message>
        <source>Mark cells of one color that have too few neighbors.</source>
        <extracomment>core/questions/proving_tasks</extracomment>
        <translation>Marca casillas de un color a las que les falten vecinas.</translation>
    </message>
    <message>
        <source>Mark triangles that point the same way and have too few neighbors.</source>
        <extracomment>core/questions/proving_tasks</extracomment>
        <translation>Marca triángulos que apunten en el mismo sentido y a los que les falten vecinos.</translation>
    </message>
    <message>
        <source>Cell %1 is not free, so it needs no partner.</source>
        <extracomment>core/questions/proving_tasks</extracomment>
        <translation>La casilla %1 no está libre, así que no necesita pareja.</translation>
    </message>
    <message>
        <source>Cells %1 and %2 differ in color. Mark cells of one color only.</source>
        <extracomment>core/questions/proving_tasks</extracomment>
        <translation>Las casillas %1 y %2 son de distinto color. Marca casillas de un solo color.</translation>
    </message>
    <message>
        <source>Of the triangles %1 and %2, one points up and one down. Mark only one kind.</source>
        <extracomment>core/questions/proving_tasks</extracomment>
        <translation>De los triángulos %1 y %2, uno apunta hacia arriba y el otro hacia abajo. Marca solo un tipo.</translation>
    </message>
    <message numerus="yes">
        <source>%n marked cells</source>
        <comment>%n marked cell</comment>
        <extracomment>core/questions/proving_tasks</extracomment>
        <translation>
            <numerusform>%n casilla marcada</numerusform>
            <numerusform>%n casillas marcadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n free neighbors</source>
        <comment>%n free neighbor</comment>
        <extracomment>core/questions/proving_tasks</extracomment>
        <translation>
            <numerusform>%n vecina libre</numerusform>
            <numerusform>%n vecinas libres</numerusform>
        </translation>
    </message>
    <message>
        <source>Prove it impossible by a coloring</source>
        <extracomment>core/questions/proving_tasks</extracomment>
        <translation>Demostrar con una coloración que es imposible</translation>
    </message>
    <message>
        <source>Mark cells with too few neighbors</source>
        <extracomment>core/questions/proving_tasks</extracomment>
        <translation>Marcar casillas a las que les faltan vecinas</translation>
    </message>
    <message>
        <source>not all of these sizes were settled within the work that a page may take</source>
        <extracomment>core/questions/sizes_question</extracomment>
        <translation>no se decidieron todos estos tamaños con el trabajo permitido para una página</translation>
    </message>
    <message>
        <source>the number of sizes that can be tiled</source>
        <extracomment>core/questions/sizes_question</extracomment>
        <translation>el número de tamaños que se pueden teselar</translation>
    </message>
    <message>
        <source>For which sizes?</source>
        <extracomment>core/questions/sizes_question</extracomment>
        <translation>¿Para qué tamaños?</translation>
    </message>
    <message>
        <source>Grow it both ways equally, up to 100 rows: how many sizes can be tiled?</source>
        <extracomment>core/questions/sizes_question</extracomment>
        <translation>Agrandarlo por igual hasta 100 filas: ¿cuántos tamaños se pueden teselar?</translation>
    </message>
    <message>
        <source>Make it longer, up to 100 columns: how many sizes can be tiled?</source>
        <extracomment>core/questions/sizes_question</extracomment>
        <translation>Alargarlo hasta 100 columnas: ¿cuántos tamaños se pueden teselar?</translation>
    </message>
    <message>
        <source>How many sizes up to 12 × 12 can be tiled?</source>
        <extracomment>core/questions/sizes_question</extracomment>
        <translation>¿Cuántos tamaños hasta 12 × 12 se pueden teselar?</translation>
    </message>
    <message>
        <source>The board has changed its size. Undo that, and try again.</source>
        <extracomment>core/questions/solving</extracomment>
        <translation>El tablero ha cambiado de tamaño. Deshazlo y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>Cell %1 is part of the question. Put it back as it was.</source>
        <extracomment>core/questions/solving</extracomment>
        <translation>La casilla %1 es parte de la pregunta. Déjala como estaba.</translation>
    </message>
    <message>
        <source>A piece that was part of the question is gone. Put it back.</source>
        <extracomment>core/questions/solving</extracomment>
        <translation>Falta una pieza que era parte de la pregunta. Vuelve a ponerla.</translation>
    </message>
    <message>
        <source>This task cannot be done: %1.</source>
        <extracomment>core/questions/solving</extracomment>
        <translation>Esta tarea no se puede hacer: %1.</translation>
    </message>
    <message>
        <source>a count at any length needs a rectangle with no blocked cell, whose height it keeps</source>
        <extracomment>core/questions/strip_practice</extracomment>
        <translation>contar para toda longitud necesita un rectángulo sin casillas bloqueadas, cuya altura se mantiene</translation>
    </message>
    <message>
        <source>Give a(%1) as a whole number.</source>
        <extracomment>core/questions/strip_practice</extracomment>
        <translation>Escribe a(%1) como número entero.</translation>
    </message>
    <message>
        <source>Yes, a(%1) = %2.</source>
        <extracomment>core/questions/strip_practice</extracomment>
        <translation>Sí, a(%1) = %2.</translation>
    </message>
    <message>
        <source>No, a(%1) is larger than that.</source>
        <extracomment>core/questions/strip_practice</extracomment>
        <translation>No, a(%1) es mayor.</translation>
    </message>
    <message>
        <source>No, a(%1) is smaller than that.</source>
        <extracomment>core/questions/strip_practice</extracomment>
        <translation>No, a(%1) es menor.</translation>
    </message>
    <message>
        <source>Yes, %1.</source>
        <extracomment>core/questions/strip_practice</extracomment>
        <translation>Sí, %1.</translation>
    </message>
    <message numerus="yes">
        <source>Give %n whole numbers, one for each box, with commas between them.</source>
        <comment>Give %n whole number, for the box.</comment>
        <extracomment>core/questions/strip_practice</extracomment>
        <translation>
            <numerusform>Escribe %n número entero, para el recuadro.</numerusform>
            <numerusform>Escribe %n números enteros, uno por recuadro, separados por comas.</numerusform>
        </translation>
    </message>
    <message>
        <source>No, these numbers make a(%1) = %2, but it is %3.</source>
        <extracomment>core/questions/strip_practice</extracomment>
        <translation>No, con estos números sale a(%1) = %2, pero es %3.</translation>
    </message>
    <message>
        <source>No, these numbers fail for a longer strip.</source>
        <extracomment>core/questions/strip_practice</extracomment>
        <translation>No, estos números fallan con una franja más larga.</translation>
    </message>
    <message>
        <source>the kind %1 is not one of %2</source>
        <extracomment>core/questions/task</extracomment>
        <translation>el tipo %1 no es ninguno de estos: %2</translation>
    </message>
    <message>
        <source>its goal must be one of %1</source>
        <extracomment>core/questions/task</extracomment>
        <translation>su objetivo debe ser uno de estos: %1</translation>
    </message>
    <message>
        <source>it needs two or more choices, and a right one among them</source>
        <extracomment>core/questions/task</extracomment>
        <translation>necesita dos o más opciones, y que una sea correcta</translation>
    </message>
    <message>
        <source>one of its choices has no text</source>
        <extracomment>core/questions/task</extracomment>
        <translation>una de sus opciones no tiene texto</translation>
    </message>
    <message>
        <source>it needs a board of squares</source>
        <extracomment>core/questions/task</extracomment>
        <translation>necesita un tablero de cuadrados</translation>
    </message>
    <message>
        <source>it needs a board without a tray of pieces</source>
        <extracomment>core/questions/task</extracomment>
        <translation>necesita un tablero sin bandeja de piezas</translation>
    </message>
    <message>
        <source>it needs a castle</source>
        <extracomment>core/questions/task</extracomment>
        <translation>necesita un castillo</translation>
    </message>
    <message>
        <source>it needs a board</source>
        <extracomment>core/questions/task</extracomment>
        <translation>necesita un tablero</translation>
    </message>
    <message>
        <source>it needs a board of the kind coloring</source>
        <extracomment>core/questions/task</extracomment>
        <translation>necesita un tablero de tipo coloring</translation>
    </message>
    <message>
        <source>its board is past the limit of %1 cells</source>
        <extracomment>core/questions/task</extracomment>
        <translation>su tablero supera el límite de %1 casillas</translation>
    </message>
    <message>
        <source>There is exactly one tiling.</source>
        <extracomment>core/questions/tiling_question</extracomment>
        <translation>Hay exactamente un teselado.</translation>
    </message>
    <message numerus="yes">
        <source>All %n cells can be covered.</source>
        <comment>The %n cell can be covered.</comment>
        <extracomment>core/questions/tiling_question</extracomment>
        <translation>
            <numerusform>Se puede cubrir la %n casilla.</numerusform>
            <numerusform>Se pueden cubrir las %n casillas.</numerusform>
        </translation>
    </message>
    <message>
        <source>the search did not settle it within the work that a page may take</source>
        <extracomment>core/questions/tiling_question</extracomment>
        <translation>la búsqueda no lo decidió con el trabajo permitido para una página</translation>
    </message>
    <message>
        <source>Do not give up yet. Start where there is least room.</source>
        <extracomment>core/questions/tiling_question</extracomment>
        <translation>No te rindas todavía. Empieza donde haya menos sitio.</translation>
    </message>
    <message>
        <source>Can it be tiled?</source>
        <extracomment>core/questions/tiling_question</extracomment>
        <translation>¿Se puede teselar?</translation>
    </message>
    <message>
        <source>Then show it: try to cover the board, and watch where you get stuck.</source>
        <extracomment>core/questions/tiling_question</extracomment>
        <translation>Entonces muéstralo: intenta cubrir el tablero y fíjate en dónde te atascas.</translation>
    </message>
    <message>
        <source>No tiling, one, or more?</source>
        <extracomment>core/questions/tiling_question</extracomment>
        <translation>¿Ningún teselado, uno o más?</translation>
    </message>
    <message>
        <source>Exactly one</source>
        <extracomment>core/questions/tiling_question</extracomment>
        <translation>Exactamente uno</translation>
    </message>
    <message>
        <source>Try to cover the board. Do you get stuck, or do you ever have a choice?</source>
        <extracomment>core/questions/tiling_question</extracomment>
        <translation>Intenta cubrir el tablero. ¿Te atascas, o en algún momento puedes elegir?</translation>
    </message>
    <message>
        <source>More than one</source>
        <extracomment>core/questions/tiling_question</extracomment>
        <translation>Más de uno</translation>
    </message>
    <message>
        <source>Then show it: try to cover the board in two different ways.</source>
        <extracomment>core/questions/tiling_question</extracomment>
        <translation>Entonces muéstralo: intenta cubrir el tablero de dos maneras distintas.</translation>
    </message>
    <message>
        <source>Count the light cells</source>
        <extracomment>core/questions/tiling_question</extracomment>
        <translation>Contar las casillas claras</translation>
    </message>
    <message>
        <source>the number of light cells</source>
        <extracomment>core/questions/tiling_question</extracomment>
        <translation>el número de casillas claras</translation>
    </message>
    <message>
        <source>Count the up triangles</source>
        <extracomment>core/questions/tiling_question</extracomment>
        <translation>Contar los triángulos hacia arriba</translation>
    </message>
    <message>
        <source>the number of up triangles</source>
        <extracomment>core/questions/tiling_question</extracomment>
        <translation>el número de triángulos hacia arriba</translation>
    </message>
    <message>
        <source>Count the dark cells</source>
        <extracomment>core/questions/tiling_question</extracomment>
        <translation>Contar las casillas oscuras</translation>
    </message>
    <message>
        <source>the number of dark cells</source>
        <extracomment>core/questions/tiling_question</extracomment>
        <translation>el número de casillas oscuras</translation>
    </message>
    <message>
        <source>Count the down triangles</source>
        <extracomment>core/questions/tiling_question</extracomment>
        <translation>Contar los triángulos hacia abajo</translation>
    </message>
    <message>
        <source>the number of down triangles</source>
        <extracomment>core/questions/tiling_question</extracomment>
        <translation>el número de triángulos hacia abajo</translation>
    </message>
    <message>
        <source>How many dominoes fit?</source>
        <extracomment>core/questions/tiling_question</extracomment>
        <translation>¿Cuántos dominós caben?</translation>
    </message>
    <message>
        <source>the number of dominoes that fit</source>
        <extracomment>core/questions/tiling_question</extracomment>
        <translation>el número de dominós que caben</translation>
    </message>
    <message>
        <source>How many lozenges fit?</source>
        <extracomment>core/questions/tiling_question</extracomment>
        <translation>¿Cuántos rombos caben?</translation>
    </message>
    <message>
        <source>the number of lozenges that fit</source>
        <extracomment>core/questions/tiling_question</extracomment>
        <translation>el número de rombos que caben</translation>
    </message>
    <message>
        <source>a random tiling</source>
        <extracomment>core/sampling/sampler</extracomment>
        <translation>un teselado al azar</translation>
    </message>
    <message>
        <source>an Aztec diamond has an order of at least 1</source>
        <extracomment>core/sampling/shuffle_animation</extracomment>
        <translation>un diamante azteca tiene al menos orden 1</translation>
    </message>
    <message>
        <source>order %1 is past the limit of %2 for an animation</source>
        <extracomment>core/sampling/shuffle_animation</extracomment>
        <translation>el orden %1 supera el límite de %2 para una animación</translation>
    </message>
    <message>
        <source>the tray limits the number of %1, and a limit does not grow with the board: allow any number of each piece</source>
        <extracomment>core/sizes/rules/checker</extracomment>
        <translation>la bandeja limita la cantidad de %1, y un límite no crece con el tablero: permite cualquier cantidad de cada pieza</translation>
    </message>
    <message>
        <source>the tray allows no piece</source>
        <extracomment>core/sizes/rules/checker</extracomment>
        <translation>la bandeja no permite ninguna pieza</translation>
    </message>
    <message>
        <source>only a board of squares can grow by repeating its lines</source>
        <extracomment>core/sizes/rules/family</extracomment>
        <translation>solo un tablero de cuadrados puede crecer repitiendo sus líneas</translation>
    </message>
    <message>
        <source>the board has no free cell</source>
        <extracomment>core/sizes/rules/family</extracomment>
        <translation>el tablero no tiene casillas libres</translation>
    </message>
    <message>
        <source>the repeated row must be from 1 to %1</source>
        <extracomment>core/sizes/rules/family</extracomment>
        <translation>la fila que se repite debe estar entre 1 y %1</translation>
    </message>
    <message>
        <source>the repeated column must be from 1 to %1</source>
        <extracomment>core/sizes/rules/family</extracomment>
        <translation>la columna que se repite debe estar entre 1 y %1</translation>
    </message>
    <message>
        <source>a family must start from a board of at most %1 × %1, and this one starts from %2 × %3</source>
        <extracomment>core/sizes/rules/family</extracomment>
        <translation>una familia debe partir de un tablero de %1 × %1 como máximo, y esta parte de %2 × %3</translation>
    </message>
    <message>
        <source>a side is a letter, or a number from 1 to %1</source>
        <extracomment>core/sizes/rules/family</extracomment>
        <translation>un lado es una letra o un número de 1 a %1</translation>
    </message>
    <message>
        <source>a size is a number from 1 to %1, or two of them, such as 5x12</source>
        <extracomment>core/sizes/rules/family</extracomment>
        <translation>un tamaño es un número de 1 a %1, o dos, como 5x12</translation>
    </message>
    <message>
        <source>%1 × %2 is no size of this family, which grows from %3 × %4</source>
        <extracomment>core/sizes/rules/family</extracomment>
        <translation>%1 × %2 no es un tamaño de esta familia, que crece desde %3 × %4</translation>
    </message>
    <message>
        <source>a box is made of cubes</source>
        <extracomment>core/sizes/shapes/shape_family</extracomment>
        <translation>una caja está hecha de cubos</translation>
    </message>
    <message>
        <source>this shape is made of triangles or hexagons</source>
        <extracomment>core/sizes/shapes/shape_family</extracomment>
        <translation>esta forma está hecha de triángulos o de hexágonos</translation>
    </message>
    <message>
        <source>each side must be M, N or a number from 1 to %1</source>
        <extracomment>core/sizes/shapes/shape_family</extracomment>
        <translation>cada lado debe ser M, N o un número de 1 a %1</translation>
    </message>
    <message numerus="yes">
        <source>this shape takes %n sides</source>
        <comment>this shape takes %n side</comment>
        <extracomment>core/sizes/shapes/shape_family</extracomment>
        <translation>
            <numerusform>esta forma necesita %n lado</numerusform>
            <numerusform>esta forma necesita %n lados</numerusform>
        </translation>
    </message>
    <message>
        <source>Triangle of side %1</source>
        <extracomment>core/sizes/shapes/table_words</extracomment>
        <translation>Triángulo de lado %1</translation>
    </message>
    <message>
        <source>Hexagon of sides %1, %2, %3</source>
        <extracomment>core/sizes/shapes/table_words</extracomment>
        <translation>Hexágono de lados %1, %2, %3</translation>
    </message>
    <message>
        <source>Rhombus of %1 × %2</source>
        <extracomment>core/sizes/shapes/table_words</extracomment>
        <translation>Rombo de %1 × %2</translation>
    </message>
    <message>
        <source>Box of %1 × %2 × %3</source>
        <extracomment>core/sizes/shapes/table_words</extracomment>
        <translation>Caja de %1 × %2 × %3</translation>
    </message>
    <message numerus="yes">
        <source>Tilings were found for %n of %1 sizes</source>
        <comment>A tiling was found for %n of %1 sizes</comment>
        <extracomment>core/sizes/shapes/table_words</extracomment>
        <translation>
            <numerusform>Se encontraron teselados para %n de %1 tamaños</numerusform>
            <numerusform>Se encontraron teselados para %n de %1 tamaños</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 sizes can be tiled</source>
        <comment>%n of %1 sizes can be tiled</comment>
        <extracomment>core/sizes/shapes/table_words</extracomment>
        <translation>
            <numerusform>Se puede teselar %n de %1 tamaños</numerusform>
            <numerusform>Se pueden teselar %n de %1 tamaños</numerusform>
        </translation>
    </message>
    <message>
        <source>Each size in the table has a tiling.</source>
        <extracomment>core/sizes/shapes/table_words</extracomment>
        <translation>Todos los tamaños de la tabla tienen teselado.</translation>
    </message>
    <message>
        <source>There is a tiling for N = %1.</source>
        <extracomment>core/sizes/shapes/table_words</extracomment>
        <translation>Hay teselado para N = %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n sizes have a tiling.</source>
        <comment>%n size has a tiling.</comment>
        <extracomment>core/sizes/shapes/table_words</extracomment>
        <translation>
            <numerusform>%n tamaño tiene teselado.</numerusform>
            <numerusform>%n tamaños tienen teselado.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is proved that %n sizes have no tiling.</source>
        <comment>It is proved that %n size has no tiling.</comment>
        <extracomment>core/sizes/shapes/table_words</extracomment>
        <translation>
            <numerusform>Está demostrado que %n tamaño no tiene teselado.</numerusform>
            <numerusform>Está demostrado que %n tamaños no tienen teselado.</numerusform>
        </translation>
    </message>
    <message>
        <source>For N = %1, a full search found no tiling, and no short proof.</source>
        <extracomment>core/sizes/shapes/table_words</extracomment>
        <translation>Para N = %1, una búsqueda completa no encontró ningún teselado ni una demostración breve.</translation>
    </message>
    <message numerus="yes">
        <source>For %n sizes, a full search found no tiling, and no short proof.</source>
        <comment>For %n size, a full search found no tiling, and no short proof.</comment>
        <extracomment>core/sizes/shapes/table_words</extracomment>
        <translation>
            <numerusform>Para %n tamaño, una búsqueda completa no encontró ningún teselado ni una demostración breve.</numerusform>
            <numerusform>Para %n tamaños, una búsqueda completa no encontró ningún teselado ni una demostración breve.</numerusform>
        </translation>
    </message>
    <message>
        <source>The search was cut short for N = %1.</source>
        <extracomment>core/sizes/shapes/table_words</extracomment>
        <translation>La búsqueda se interrumpió para N = %1.</translation>
    </message>
    <message numerus="yes">
        <source>The search was cut short for %n sizes.</source>
        <comment>The search was cut short for %n size.</comment>
        <extracomment>core/sizes/shapes/table_words</extracomment>
        <translation>
            <numerusform>La búsqueda se interrumpió para %n tamaño.</numerusform>
            <numerusform>La búsqueda se interrumpió para %n tamaños.</numerusform>
        </translation>
    </message>
    <message>
        <source>The table ends at %1, and says nothing of larger sizes.</source>
        <extracomment>core/sizes/shapes/table_words</extracomment>
        <translation>La tabla termina en %1 y no dice nada de tamaños mayores.</translation>
    </message>
    <message>
        <source>%1: it can be tiled.</source>
        <extracomment>core/sizes/shapes/table_words</extracomment>
        <translation>%1: se puede teselar.</translation>
    </message>
    <message>
        <source>%1: the search was cut short.</source>
        <extracomment>core/sizes/shapes/table_words</extracomment>
        <translation>%1: la búsqueda se interrumpió.</translation>
    </message>
    <message>
        <source>%1: no tiling.</source>
        <extracomment>core/sizes/shapes/table_words</extracomment>
        <translation>%1: sin teselado.</translation>
    </message>
    <message>
        <source>M or N</source>
        <extracomment>core/sizes/words/conditions</extracomment>
        <translation>M o N</translation>
    </message>
    <message>
        <source>both M and N</source>
        <extracomment>core/sizes/words/conditions</extracomment>
        <translation>cada lado</translation>
    </message>
    <message>
        <source>the other</source>
        <extracomment>core/sizes/words/conditions</extracomment>
        <translation>el otro</translation>
    </message>
    <message>
        <source>M and N are both even</source>
        <extracomment>core/sizes/words/conditions</extracomment>
        <translation>M y N son pares</translation>
    </message>
    <message>
        <source>M and N are both odd</source>
        <extracomment>core/sizes/words/conditions</extracomment>
        <translation>M y N son impares</translation>
    </message>
    <message>
        <source>%1 is even</source>
        <extracomment>core/sizes/words/conditions</extracomment>
        <translation>%1 es par</translation>
    </message>
    <message>
        <source>%1 is odd</source>
        <extracomment>core/sizes/words/conditions</extracomment>
        <translation>%1 es impar</translation>
    </message>
    <message>
        <source>%1 divides neither M nor N</source>
        <extracomment>core/sizes/words/conditions</extracomment>
        <translation>ni M ni N es múltiplo de %1</translation>
    </message>
    <message>
        <source>%1 does not divide %2</source>
        <extracomment>core/sizes/words/conditions</extracomment>
        <translation>%2 no es múltiplo de %1</translation>
    </message>
    <message>
        <source>%1 divides %2</source>
        <extracomment>core/sizes/words/conditions</extracomment>
        <translation>%2 es múltiplo de %1</translation>
    </message>
    <message>
        <source>M and N both leave %1 on division by %2</source>
        <extracomment>core/sizes/words/conditions</extracomment>
        <translation>M y N dan resto %1 al dividir entre %2</translation>
    </message>
    <message>
        <source>%1 leaves %2 on division by %3</source>
        <extracomment>core/sizes/words/conditions</extracomment>
        <translation>%1 da resto %2 al dividir entre %3</translation>
    </message>
    <message>
        <source>%1, or %2</source>
        <extracomment>core/sizes/words/conditions</extracomment>
        <translation>%1, o %2</translation>
    </message>
    <message>
        <source>a side is %1</source>
        <extracomment>core/sizes/words/description</extracomment>
        <translation>un lado mide %1</translation>
    </message>
    <message>
        <source>one side is %1 and %2</source>
        <extracomment>core/sizes/words/description</extracomment>
        <translation>un lado mide %1 y %2</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <extracomment>core/sizes/words/description</extracomment>
        <translation>%1 es %2</translation>
    </message>
    <message>
        <source>%1 is %2 and %3</source>
        <extracomment>core/sizes/words/description</extracomment>
        <translation>%1 es %2 y %3</translation>
    </message>
    <message>
        <source>N is %1</source>
        <extracomment>core/sizes/words/description</extracomment>
        <translation>N es %1</translation>
    </message>
    <message>
        <source>it is %1 either way round</source>
        <extracomment>core/sizes/words/description</extracomment>
        <translation>es %1, en cualquier orientación</translation>
    </message>
    <message>
        <source>it is %1</source>
        <extracomment>core/sizes/words/description</extracomment>
        <translation>es %1</translation>
    </message>
    <message>
        <source>Sizes with the wrong area</source>
        <extracomment>core/sizes/words/outline</extracomment>
        <translation>Tamaños cuya área no cuadra</translation>
    </message>
    <message>
        <source>%1, either way round</source>
        <extracomment>core/sizes/words/outline</extracomment>
        <translation>%1, en cualquier orientación</translation>
    </message>
    <message>
        <source>Wherever it lies, a piece covers %1 of the shaded cells.</source>
        <extracomment>core/sizes/words/reasons</extracomment>
        <translation>Esté donde esté, una pieza cubre %1 de las casillas sombreadas.</translation>
    </message>
    <message>
        <source>A piece of %1 cells covers %2 of the shaded cells.</source>
        <extracomment>core/sizes/words/reasons</extracomment>
        <translation>Una pieza de %1 casillas cubre %2 de las casillas sombreadas.</translation>
    </message>
    <message>
        <source>an even number</source>
        <extracomment>core/sizes/words/reasons</extracomment>
        <translation>un número par</translation>
    </message>
    <message>
        <source>an odd number</source>
        <extracomment>core/sizes/words/reasons</extracomment>
        <translation>un número impar</translation>
    </message>
    <message>
        <source>a multiple of %1</source>
        <extracomment>core/sizes/words/reasons</extracomment>
        <translation>un múltiplo de %1</translation>
    </message>
    <message>
        <source>%1 more than a multiple of %2</source>
        <extracomment>core/sizes/words/reasons</extracomment>
        <translation>un múltiplo de %2 más %1</translation>
    </message>
    <message>
        <source>%1 has a tiling of its own.</source>
        <extracomment>core/sizes/words/reasons</extracomment>
        <translation>%1 tiene su propio teselado.</translation>
    </message>
    <message>
        <source>Take a tiling of %1, and glue in blocks that add %2, as often as you like.</source>
        <extracomment>core/sizes/words/reasons</extracomment>
        <translation>Toma un teselado de %1 y pega, tantas veces como quieras, bloques que añaden %2.</translation>
    </message>
    <message>
        <source>A tiling of %1 takes in a band of %2. Pieces cross both edges of a band alike, so it can be repeated as often as you like.</source>
        <extracomment>core/sizes/words/reasons</extracomment>
        <translation>Un teselado de %1 admite una banda de %2. Las piezas cruzan igual los dos bordes de la banda, así que se puede repetir tantas veces como quieras.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n cells, which is no multiple of %2.</source>
        <comment>%1 has %n cell, which is no multiple of %2.</comment>
        <extracomment>core/sizes/words/reasons</extracomment>
        <translation>
            <numerusform>%1 tiene %n casilla, que no es múltiplo de %2.</numerusform>
            <numerusform>%1 tiene %n casillas, que no es múltiplo de %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each piece has %1 cells.</source>
        <extracomment>core/sizes/words/reasons</extracomment>
        <translation>Cada pieza tiene %1 casillas.</translation>
    </message>
    <message>
        <source>The cells of each piece are a multiple of %1.</source>
        <extracomment>core/sizes/words/reasons</extracomment>
        <translation>El número de casillas de cada pieza es múltiplo de %1.</translation>
    </message>
    <message>
        <source>Wherever a piece lies, the numbers under it add up to a multiple of %1. But all the numbers of %2 add up to %3, which is none.</source>
        <extracomment>core/sizes/words/reasons</extracomment>
        <translation>Esté donde esté una pieza, los números que tapa suman un múltiplo de %1. Pero todos los números de %2 suman %3, que no lo es.</translation>
    </message>
    <message numerus="yes">
        <source>So the %n pieces for %1 cover %2, but the board has %3.</source>
        <comment>So the %n piece for %1 covers %2, but the board has %3.</comment>
        <extracomment>core/sizes/words/reasons</extracomment>
        <translation>
            <numerusform>Así, %n pieza para %1 cubre %2, pero el tablero tiene %3.</numerusform>
            <numerusform>Así, %n piezas para %1 cubren %2, pero el tablero tiene %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>So pieces that fill %1 cover %2, but the board has %3.</source>
        <extracomment>core/sizes/words/reasons</extracomment>
        <translation>Así, las piezas que llenan %1 cubren %2, pero el tablero tiene %3.</translation>
    </message>
    <message>
        <source>No piece can cover the marked cell, however the board goes on.</source>
        <extracomment>core/sizes/words/reasons</extracomment>
        <translation>Ninguna pieza puede cubrir la casilla marcada, siga como siga el tablero.</translation>
    </message>
    <message>
        <source>No piece can cover the marked cell.</source>
        <extracomment>core/sizes/words/reasons</extracomment>
        <translation>Ninguna pieza puede cubrir la casilla marcada.</translation>
    </message>
    <message numerus="yes">
        <source>Near this corner there are %n cases, and each leaves a cell that nothing covers.</source>
        <comment>Near this corner the pieces are forced, and leave a cell that nothing covers.</comment>
        <extracomment>core/sizes/words/reasons</extracomment>
        <translation>
            <numerusform>Cerca de esta esquina las piezas están forzadas, y dejan una casilla que nada cubre.</numerusform>
            <numerusform>Cerca de esta esquina hay %n casos, y cada uno deja una casilla que nada cubre.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %n cases, and each leaves a cell that nothing covers.</source>
        <comment>The pieces are forced, and leave a cell that nothing covers.</comment>
        <extracomment>core/sizes/words/reasons</extracomment>
        <translation>
            <numerusform>Las piezas están forzadas, y dejan una casilla que nada cubre.</numerusform>
            <numerusform>Hay %n casos, y cada uno deja una casilla que nada cubre.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fill the strip from one end, in every possible way.</source>
        <extracomment>core/sizes/words/reasons</extracomment>
        <translation>Llena la franja desde un extremo, de todas las maneras posibles.</translation>
    </message>
    <message numerus="yes">
        <source>Cover just the %n lines along one edge, in every way.</source>
        <comment>Cover just the cells along one edge, in every way.</comment>
        <extracomment>core/sizes/words/reasons</extracomment>
        <translation>
            <numerusform>Cubre solo las casillas de un borde, de todas las maneras.</numerusform>
            <numerusform>Cubre solo las %n líneas de un borde, de todas las maneras.</numerusform>
        </translation>
    </message>
    <message>
        <source>At length %1, no way ends flush with the board.</source>
        <extracomment>core/sizes/words/reasons</extracomment>
        <translation>Con longitud %1, ninguna manera acaba a ras del tablero.</translation>
    </message>
    <message numerus="yes">
        <source>Soon the same ragged ends come round every %n steps, and at length %1 none of them ends flush with the board.</source>
        <comment>Soon the same ragged ends come up at each step, and at length %1 none of them ends flush with the board.</comment>
        <extracomment>core/sizes/words/reasons</extracomment>
        <translation>
            <numerusform>Pronto salen los mismos extremos irregulares en cada paso, y con longitud %1 ninguno acaba a ras del tablero.</numerusform>
            <numerusform>Pronto se repiten los mismos extremos irregulares cada %n pasos, y con longitud %1 ninguno acaba a ras del tablero.</numerusform>
        </translation>
    </message>
    <message>
        <source>The same holds for all these sizes.</source>
        <extracomment>core/sizes/words/reasons</extracomment>
        <translation>Lo mismo vale para todos estos tamaños.</translation>
    </message>
    <message>
        <source>A search found no tiling of %1. That is seen, not proved.</source>
        <extracomment>core/sizes/words/reasons</extracomment>
        <translation>Una búsqueda no encontró ningún teselado de %1. Eso está observado, no demostrado.</translation>
    </message>
    <message>
        <source>No rule covers %1, so it is open.</source>
        <extracomment>core/sizes/words/reasons</extracomment>
        <translation>Ninguna regla abarca %1, así que queda abierto.</translation>
    </message>
    <message>
        <source>%1 has a tiling.</source>
        <extracomment>core/sizes/words/reasons</extracomment>
        <translation>%1 tiene teselado.</translation>
    </message>
    <message>
        <source>%1 has no tiling.</source>
        <extracomment>core/sizes/words/reasons</extracomment>
        <translation>%1 no tiene teselado.</translation>
    </message>
    <message>
        <source>%1, unless %2</source>
        <extracomment>core/sizes/words/statement</extracomment>
        <translation>%1, salvo si %2</translation>
    </message>
    <message>
        <source>%1, and otherwise when %2</source>
        <extracomment>core/sizes/words/statement</extracomment>
        <translation>%1 y, en los demás casos, si %2</translation>
    </message>
    <message numerus="yes">
        <source>its size is in one of %n proved classes</source>
        <comment>its size is in %n proved class</comment>
        <extracomment>core/sizes/words/statement</extracomment>
        <translation>
            <numerusform>su tamaño está en la única clase demostrada</numerusform>
            <numerusform>su tamaño está en una de las %n clases demostradas</numerusform>
        </translation>
    </message>
    <message>
        <source>it has any size</source>
        <extracomment>core/sizes/words/statement</extracomment>
        <translation>tiene cualquier tamaño</translation>
    </message>
    <message>
        <source>This board, grown to %1,</source>
        <extracomment>core/sizes/words/statement</extracomment>
        <translation>Este tablero, ampliado a %1,</translation>
    </message>
    <message>
        <source>%1 can never be tiled with %2.</source>
        <extracomment>core/sizes/words/statement</extracomment>
        <translation>%1 nunca se puede teselar con %2.</translation>
    </message>
    <message>
        <source>%1 can always be tiled with %2.</source>
        <extracomment>core/sizes/words/statement</extracomment>
        <translation>%1 siempre se puede teselar con %2.</translation>
    </message>
    <message>
        <source>%1 can be tiled with %2, except when %3.</source>
        <extracomment>core/sizes/words/statement</extracomment>
        <translation>%1 se puede teselar con %2, excepto si %3.</translation>
    </message>
    <message>
        <source>%1 can be tiled with %2 exactly when %3.</source>
        <extracomment>core/sizes/words/statement</extracomment>
        <translation>%1 se puede teselar con %2 si y solo si %3.</translation>
    </message>
    <message>
        <source>No other size has a tiling as far as it was tried: that is seen up to %1, not proved.</source>
        <extracomment>core/sizes/words/statement</extracomment>
        <translation>Ningún otro tamaño probado tiene teselado: eso está observado hasta %1, no demostrado.</translation>
    </message>
    <message>
        <source>That settles every size up to %1; the rest is not proved.</source>
        <extracomment>core/sizes/words/statement</extracomment>
        <translation>Eso decide todos los tamaños hasta %1; el resto no está demostrado.</translation>
    </message>
    <message>
        <source>The other sizes are not proved.</source>
        <extracomment>core/sizes/words/statement</extracomment>
        <translation>Los demás tamaños no están demostrados.</translation>
    </message>
    <message>
        <source>No size of %1 was settled.</source>
        <extracomment>core/sizes/words/statement</extracomment>
        <translation>No se decidió ningún tamaño de %1.</translation>
    </message>
    <message>
        <source>%1 cannot be tiled with %2 when %3.</source>
        <extracomment>core/sizes/words/statement</extracomment>
        <translation>%1 no se puede teselar con %2 si %3.</translation>
    </message>
    <message>
        <source>%1 can be tiled with %2 when %3.</source>
        <extracomment>core/sizes/words/statement</extracomment>
        <translation>%1 se puede teselar con %2 si %3.</translation>
    </message>
    <message>
        <source>It cannot when %1.</source>
        <extracomment>core/sizes/words/statement</extracomment>
        <translation>No se puede si %1.</translation>
    </message>
    <message>
        <source>Proved for all sizes</source>
        <extracomment>core/sizes/words/statement</extracomment>
        <translation>Demostrado para todo tamaño</translation>
    </message>
    <message>
        <source>Proved for some sizes</source>
        <extracomment>core/sizes/words/statement</extracomment>
        <translation>Demostrado para algunos tamaños</translation>
    </message>
    <message>
        <source>a closed tour needs a rectangle of at least 2 × 2 with an even number of cells</source>
        <extracomment>core/teaching/gomory</extracomment>
        <translation>un recorrido cerrado necesita un rectángulo de al menos 2 × 2 con un número par de casillas</translation>
    </message>
    <message>
        <source>Gomory&apos;s tour needs a board with no domino on it</source>
        <extracomment>core/teaching/gomory</extracomment>
        <translation>el recorrido de Gomory necesita un tablero sin dominós</translation>
    </message>
    <message>
        <source>Gomory&apos;s tour needs exactly one dark and one light cell blocked</source>
        <extracomment>core/teaching/gomory</extracomment>
        <translation>el recorrido de Gomory necesita exactamente una casilla oscura y una clara bloqueadas</translation>
    </message>
    <message>
        <source>its board is not the page&apos;s</source>
        <extracomment>core/teaching/hand_in</extracomment>
        <translation>su tablero no es el de la página</translation>
    </message>
    <message>
        <source>a hand-in has at most %1 MiB</source>
        <extracomment>core/teaching/hand_in</extracomment>
        <translation>una entrega ocupa como máximo %1 MiB</translation>
    </message>
    <message>
        <source>%1 must hold from 1 to %2 answers</source>
        <extracomment>core/teaching/hand_in</extracomment>
        <translation>%1 debe contener de 1 a %2 respuestas</translation>
    </message>
    <message>
        <source>a lesson has at most %1 pages, and %2 cells in all</source>
        <extracomment>core/teaching/lesson</extracomment>
        <translation>una lección tiene como máximo %1 páginas y %2 casillas en total</translation>
    </message>
    <message>
        <source>%1 must be a name such as crazy:6 or rect:4x5, but is %2: %3</source>
        <extracomment>core/teaching/lesson_format</extracomment>
        <translation>%1 debe ser un nombre como crazy:6 o rect:4x5, pero es %2: %3</translation>
    </message>
    <message>
        <source>%1 must be page or student</source>
        <extracomment>core/teaching/lesson_format</extracomment>
        <translation>%1 debe ser page o student</translation>
    </message>
    <message>
        <source>%1 must be practice or homework</source>
        <extracomment>core/teaching/lesson_format</extracomment>
        <translation>%1 debe ser practice o homework</translation>
    </message>
    <message>
        <source>%1 cannot be done: %2</source>
        <extracomment>core/teaching/lesson_format</extracomment>
        <translation>%1 no se puede hacer: %2</translation>
    </message>
    <message>
        <source>%1 must hold from 1 to %2 pages</source>
        <extracomment>core/teaching/lesson_format</extracomment>
        <translation>%1 debe contener de 1 a %2 páginas</translation>
    </message>
    <message>
        <source>%1 together are past the limit of %2 cells</source>
        <extracomment>core/teaching/lesson_format</extracomment>
        <translation>%1 supera en total el límite de %2 casillas</translation>
    </message>
    <message>
        <source>ask for at least one puzzle, of at least one kind and level</source>
        <extracomment>core/teaching/puzzle</extracomment>
        <translation>pide al menos un acertijo, de al menos un tipo y un nivel</translation>
    </message>
    <message>
        <source>%1 are past the limit of %2</source>
        <extracomment>core/teaching/puzzle</extracomment>
        <translation>con %1 se supera el límite de %2</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzles</source>
        <comment>%n puzzle</comment>
        <extracomment>core/teaching/puzzle</extracomment>
        <translation>
            <numerusform>%n acertijo</numerusform>
            <numerusform>%n acertijos</numerusform>
        </translation>
    </message>
    <message>
        <source>Find the only tiling</source>
        <extracomment>core/teaching/puzzle</extracomment>
        <translation>Halla el único teselado</translation>
    </message>
    <message>
        <source>Paint in balance</source>
        <extracomment>core/teaching/puzzle</extracomment>
        <translation>Pinta en equilibrio</translation>
    </message>
    <message>
        <source>Tile with pieces</source>
        <extracomment>core/teaching/puzzle</extracomment>
        <translation>Tesela con piezas</translation>
    </message>
    <message>
        <source>Cover every free cell with dominoes. You never need to guess.</source>
        <extracomment>core/teaching/puzzle</extracomment>
        <translation>Cubre con dominós todas las casillas libres. Nunca hace falta adivinar.</translation>
    </message>
    <message>
        <source>Find a tiling, or a reason why there is none.</source>
        <extracomment>core/teaching/puzzle</extracomment>
        <translation>Encuentra un teselado, o una razón por la que no hay ninguno.</translation>
    </message>
    <message>
        <source>Paint each domino half white, half black. Every row and column needs as much white as black.</source>
        <extracomment>core/teaching/puzzle</extracomment>
        <translation>Pinta cada dominó mitad blanco y mitad negro. Cada fila y cada columna necesita tanto blanco como negro.</translation>
    </message>
    <message>
        <source>In how many ways can dominoes cover the free cells?</source>
        <extracomment>core/teaching/puzzle</extracomment>
        <translation>¿De cuántas maneras se pueden cubrir con dominós las casillas libres?</translation>
    </message>
    <message>
        <source>Lay as few dominoes as you can, so that the rest has exactly one tiling.</source>
        <extracomment>core/teaching/puzzle</extracomment>
        <translation>Coloca los menos dominós posibles, de modo que el resto tenga exactamente un teselado.</translation>
    </message>
    <message>
        <source>Cover every free cell with copies of this piece. It may turn and flip. There is only one way.</source>
        <extracomment>core/teaching/puzzle</extracomment>
        <translation>Cubre todas las casillas libres con copias de esta pieza. Se puede girar y voltear. Solo hay una manera.</translation>
    </message>
    <message>
        <source>it answers another lesson, also named %1</source>
        <extracomment>core/teaching/results</extracomment>
        <translation>responde a otra lección, que también se llama %1</translation>
    </message>
    <message>
        <source>it answers another lesson, named %1</source>
        <extracomment>core/teaching/results</extracomment>
        <translation>responde a otra lección, llamada %1</translation>
    </message>
    <message>
        <source>the answer to page %1 is damaged: %2</source>
        <extracomment>core/teaching/results</extracomment>
        <translation>la respuesta a la página %1 está dañada: %2</translation>
    </message>
    <message>
        <source>try %1</source>
        <extracomment>core/teaching/results_table</extracomment>
        <translation>intento %1</translation>
    </message>
    <message>
        <source>right only at try %1</source>
        <extracomment>core/teaching/results_table</extracomment>
        <translation>bien solo en el intento %1</translation>
    </message>
    <message numerus="yes">
        <source>%n tries</source>
        <comment>%n try</comment>
        <extracomment>core/teaching/results_table</extracomment>
        <translation>
            <numerusform>%n intento</numerusform>
            <numerusform>%n intentos</numerusform>
        </translation>
    </message>
    <message>
        <source>hint</source>
        <extracomment>core/teaching/results_table</extracomment>
        <translation>pista</translation>
    </message>
    <message>
        <source>after the reason</source>
        <extracomment>core/teaching/results_table</extracomment>
        <translation>tras la explicación</translation>
    </message>
    <message>
        <source>right after the reason</source>
        <extracomment>core/teaching/results_table</extracomment>
        <translation>bien tras la explicación</translation>
    </message>
    <message>
        <source>why written after the reason</source>
        <extracomment>core/teaching/results_table</extracomment>
        <translation>porqué escrito tras la explicación</translation>
    </message>
    <message>
        <source>right</source>
        <extracomment>core/teaching/results_table</extracomment>
        <translation>bien</translation>
    </message>
    <message>
        <source>unfinished</source>
        <extracomment>core/teaching/results_table</extracomment>
        <translation>sin terminar</translation>
    </message>
    <message>
        <source>wrong</source>
        <extracomment>core/teaching/results_table</extracomment>
        <translation>mal</translation>
    </message>
    <message>
        <source>not tried</source>
        <extracomment>core/teaching/results_table</extracomment>
        <translation>sin intentar</translation>
    </message>
    <message>
        <source>not offered</source>
        <extracomment>core/teaching/results_table</extracomment>
        <translation>no se ofreció</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>core/teaching/results_table</extracomment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>does not count</source>
        <extracomment>core/teaching/results_table</extracomment>
        <translation>no cuenta</translation>
    </message>
    <message>
        <source>the text is past the limit of 256 MiB</source>
        <extracomment>core/text/encoding</extracomment>
        <translation>el texto supera el límite de 256 MiB</translation>
    </message>
    <message>
        <source>this is not text: it holds the control byte %1</source>
        <extracomment>core/text/encoding</extracomment>
        <translation>esto no es texto: contiene el byte de control %1</translation>
    </message>
    <message>
        <source>an object is past the limit of %1 fields</source>
        <extracomment>core/text/json_place</extracomment>
        <translation>un objeto supera el límite de %1 campos</translation>
    </message>
    <message>
        <source>brackets nest past the limit of %1 levels</source>
        <extracomment>core/text/json_place</extracomment>
        <translation>los corchetes superan el límite de %1 niveles</translation>
    </message>
    <message>
        <source>the file is damaged: it ends in the middle of its JSON</source>
        <extracomment>core/text/json_text</extracomment>
        <translation>el archivo está dañado: termina en medio de su JSON</translation>
    </message>
    <message>
        <source>the file is damaged: this is not valid JSON</source>
        <extracomment>core/text/json_text</extracomment>
        <translation>el archivo está dañado: esto no es JSON válido</translation>
    </message>
    <message>
        <source>the file is damaged: it holds a number too large to read</source>
        <extracomment>core/text/json_text</extracomment>
        <translation>el archivo está dañado: contiene un número demasiado grande</translation>
    </message>
    <message>
        <source>text</source>
        <extracomment>core/text/json_text</extracomment>
        <translation>texto</translation>
    </message>
    <message>
        <source>%1 must be a list of texts</source>
        <extracomment>core/text/json_text</extracomment>
        <translation>%1 debe ser una lista de textos</translation>
    </message>
    <message>
        <source>a whole number</source>
        <extracomment>core/text/json_text</extracomment>
        <translation>un número entero</translation>
    </message>
    <message>
        <source>a number</source>
        <extracomment>core/text/json_text</extracomment>
        <translation>un número</translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3</source>
        <extracomment>core/text/json_text</extracomment>
        <translation>%1 debe estar entre %2 y %3</translation>
    </message>
    <message>
        <source>a list</source>
        <extracomment>core/text/json_text</extracomment>
        <translation>una lista</translation>
    </message>
    <message>
        <source>an object</source>
        <extracomment>core/text/json_text</extracomment>
        <translation>un objeto</translation>
    </message>
    <message>
        <source>%1 must be a list of objects</source>
        <extracomment>core/text/json_text</extracomment>
        <translation>%1 debe ser una lista de objetos</translation>
    </message>
    <message>
        <source>true or false</source>
        <extracomment>core/text/json_text</extracomment>
        <translation>true o false</translation>
    </message>
    <message>
        <source>the board has no tiling: %1</source>
        <extracomment>core/tiling/any_tiling</extracomment>
        <translation>el tablero no tiene teselado: %1</translation>
    </message>
    <message>
        <source>a part of %1 is past the limit of %2 for the forcing set of a tiling</source>
        <extracomment>core/tiling/forcing_set</extracomment>
        <translation>una parte de %1 supera el límite de %2 para el conjunto que fuerza un teselado</translation>
    </message>
    <message>
        <source>a part of %1 is past the limit of %2 for a forcing set over all tilings</source>
        <extracomment>core/tiling/forcing_set_search</extracomment>
        <translation>una parte de %1 supera el límite de %2 para el mejor conjunto que fuerza algún teselado</translation>
    </message>
    <message>
        <source>this takes dominoes on squares or lozenges on triangles, and no other grid</source>
        <extracomment>core/tiling/sides</extracomment>
        <translation>esto admite dominós en cuadrados o rombos en triángulos, y ninguna otra cuadrícula</translation>
    </message>
    <message numerus="yes">
        <source>The board has %n free cells, an odd number, and each domino covers two.</source>
        <comment>The board has %n free cell, an odd number, and each domino covers two.</comment>
        <extracomment>core/tiling/verdict_words</extracomment>
        <translation>
            <numerusform>El tablero tiene %n casilla libre, un número impar, y cada dominó cubre dos.</numerusform>
            <numerusform>El tablero tiene %n casillas libres, un número impar, y cada dominó cubre dos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The board has %1 light and %2 dark cells, and each domino covers one of each.</source>
        <extracomment>core/tiling/verdict_words</extracomment>
        <translation>El tablero tiene %1 casillas claras y %2 oscuras, y cada dominó cubre una de cada color.</translation>
    </message>
    <message>
        <source>The separate piece at %1 has %2 light and %3 dark cells, and each domino covers one of each.</source>
        <extracomment>core/tiling/verdict_words</extracomment>
        <translation>La parte aislada de %1 tiene %2 casillas claras y %3 oscuras, y cada dominó cubre una de cada color.</translation>
    </message>
    <message numerus="yes">
        <source>After %n forced dominoes, cell %1 has no free neighbor.</source>
        <comment>After %n forced domino, cell %1 has no free neighbor.</comment>
        <extracomment>core/tiling/verdict_words</extracomment>
        <translation>
            <numerusform>Tras %n dominó forzado, la casilla %1 no tiene ninguna vecina libre.</numerusform>
            <numerusform>Tras %n dominós forzados, la casilla %1 no tiene ninguna vecina libre.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of one color, %2 among them, have only %3 between them (Hall&apos;s condition).</source>
        <extracomment>core/tiling/verdict_words</extracomment>
        <translation>%1 de un color, entre ellas %2, solo tienen %3 entre todas (condición de Hall).</translation>
    </message>
    <message numerus="yes">
        <source>The board has %n free triangles, an odd number, and each lozenge covers two.</source>
        <comment>The board has %n free triangle, an odd number, and each lozenge covers two.</comment>
        <extracomment>core/tiling/verdict_words</extracomment>
        <translation>
            <numerusform>El tablero tiene %n triángulo libre, un número impar, y cada rombo cubre dos.</numerusform>
            <numerusform>El tablero tiene %n triángulos libres, un número impar, y cada rombo cubre dos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The board has %1 up and %2 down triangles, and each lozenge covers one of each.</source>
        <extracomment>core/tiling/verdict_words</extracomment>
        <translation>El tablero tiene %1 triángulos hacia arriba y %2 hacia abajo, y cada rombo cubre uno de cada tipo.</translation>
    </message>
    <message>
        <source>The separate piece at %1 has %2 up and %3 down triangles, and each lozenge covers one of each.</source>
        <extracomment>core/tiling/verdict_words</extracomment>
        <translation>La parte aislada de %1 tiene %2 triángulos hacia arriba y %3 hacia abajo, y cada rombo cubre uno de cada tipo.</translation>
    </message>
    <message numerus="yes">
        <source>After %n forced lozenges, triangle %1 has no free neighbor.</source>
        <comment>After %n forced lozenge, triangle %1 has no free neighbor.</comment>
        <extracomment>core/tiling/verdict_words</extracomment>
        <translation>
            <numerusform>Tras %n rombo forzado, el triángulo %1 no tiene ningún vecino libre.</numerusform>
            <numerusform>Tras %n rombos forzados, el triángulo %1 no tiene ningún vecino libre.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 among them, have only %3 between them (Hall&apos;s condition).</source>
        <extracomment>core/tiling/verdict_words</extracomment>
        <translation>%1, entre ellos %2, solo tienen %3 entre todos (condición de Hall).</translation>
    </message>
    <message numerus="yes">
        <source>%n down triangles</source>
        <comment>%n down triangle</comment>
        <extracomment>core/tiling/verdict_words</extracomment>
        <translation>
            <numerusform>%n triángulo hacia abajo</numerusform>
            <numerusform>%n triángulos hacia abajo</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n up triangles</source>
        <comment>%n up triangle</comment>
        <extracomment>core/tiling/verdict_words</extracomment>
        <translation>
            <numerusform>%n triángulo hacia arriba</numerusform>
            <numerusform>%n triángulos hacia arriba</numerusform>
        </translation>
    </message>
    <message>
        <source>Turning the %1 lozenges on a cycle through %2 makes one tiling into another.</source>
        <extracomment>core/tiling/verdict_words</extracomment>
        <translation>Al girar los %1 rombos de un ciclo que pasa por %2, un teselado se convierte en otro.</translation>
    </message>
    <message>
        <source>No triangle is free, so there is nothing to add.</source>
        <extracomment>core/tiling/verdict_words</extracomment>
        <translation>No hay triángulos libres, así que no hay nada que añadir.</translation>
    </message>
    <message numerus="yes">
        <source>Every lozenge is forced, in %n waves.</source>
        <comment>Every lozenge is forced, in %n wave.</comment>
        <extracomment>core/tiling/verdict_words</extracomment>
        <translation>
            <numerusform>Todos los rombos están forzados, en %n oleada.</numerusform>
            <numerusform>Todos los rombos están forzados, en %n oleadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At most %n lozenges fit.</source>
        <comment>At most %n lozenge fits.</comment>
        <extracomment>core/tiling/verdict_words</extracomment>
        <translation>
            <numerusform>Cabe como máximo %n rombo.</numerusform>
            <numerusform>Caben como máximo %n rombos.</numerusform>
        </translation>
    </message>
    <message>
        <source>No lozenge is forced.</source>
        <extracomment>core/tiling/verdict_words</extracomment>
        <translation>No hay ningún rombo forzado.</translation>
    </message>
    <message numerus="yes">
        <source>Forcing stalls after %n lozenges.</source>
        <comment>Forcing stalls after %n lozenge.</comment>
        <extracomment>core/tiling/verdict_words</extracomment>
        <translation>
            <numerusform>La cadena se detiene tras %n rombo forzado.</numerusform>
            <numerusform>La cadena se detiene tras %n rombos forzados.</numerusform>
        </translation>
    </message>
    <message>
        <source>Exactly one tiling</source>
        <extracomment>core/tiling/verdict_words</extracomment>
        <translation>Exactamente un teselado</translation>
    </message>
    <message>
        <source>Sliding the %1 dominoes on a cycle through %2 turns one tiling into another.</source>
        <extracomment>core/tiling/verdict_words</extracomment>
        <translation>Al deslizar los %1 dominós de un ciclo que pasa por %2, un teselado se convierte en otro.</translation>
    </message>
    <message numerus="yes">
        <source>Every domino is forced, in %n waves.</source>
        <comment>Every domino is forced, in %n wave.</comment>
        <extracomment>core/tiling/verdict_words</extracomment>
        <translation>
            <numerusform>Todos los dominós están forzados, en %n oleada.</numerusform>
            <numerusform>Todos los dominós están forzados, en %n oleadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At most %n dominoes fit.</source>
        <comment>At most %n domino fits.</comment>
        <extracomment>core/tiling/verdict_words</extracomment>
        <translation>
            <numerusform>Cabe como máximo %n dominó.</numerusform>
            <numerusform>Caben como máximo %n dominós.</numerusform>
        </translation>
    </message>
    <message>
        <source>No domino is forced.</source>
        <extracomment>core/tiling/verdict_words</extracomment>
        <translation>No hay ningún dominó forzado.</translation>
    </message>
    <message numerus="yes">
        <source>Forcing stalls after %n dominoes.</source>
        <comment>Forcing stalls after %n domino.</comment>
        <extracomment>core/tiling/verdict_words</extracomment>
        <translation>
            <numerusform>La cadena se detiene tras %n dominó forzado.</numerusform>
            <numerusform>La cadena se detiene tras %n dominós forzados.</numerusform>
        </translation>
    </message>
    <message>
        <source>goes on in the layer before or after</source>
        <extracomment>app/scenes/box/box_scene</extracomment>
        <translation>sigue en la capa anterior o siguiente</translation>
    </message>
    <message>
        <source>none</source>
        <comment>no size</comment>
        <extracomment>app/scenes/sizes/shape_sizes_story</extracomment>
        <translation>ninguno</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>Mutilated chessboard</source>
        <translation>Tablero de ajedrez mutilado</translation>
    </message>
    <message>
        <source>Two opposite corners have one color, so the colors no longer pair off.</source>
        <translation>Dos esquinas opuestas son del mismo color, así que los colores ya no se emparejan.</translation>
    </message>
    <message>
        <source>Balanced, yet no tiling</source>
        <translation>Equilibrado, pero sin teselado</translation>
    </message>
    <message>
        <source>The colors are even and nothing is forced, but one room has too few partners.</source>
        <translation>Los colores están igualados y no hay nada forzado, pero en una habitación faltan parejas.</translation>
    </message>
    <message>
        <source>Dead end</source>
        <translation>Callejón sin salida</translation>
    </message>
    <message>
        <source>Each forced domino is the only choice, and together they shut a cell in.</source>
        <translation>Cada dominó forzado es la única opción, y entre todos encierran una casilla.</translation>
    </message>
    <message>
        <source>Unlucky islands</source>
        <translation>Islas sin suerte</translation>
    </message>
    <message>
        <source>The whole is balanced, but a domino cannot bridge the water.</source>
        <translation>El conjunto está equilibrado, pero un dominó no puede cruzar el agua.</translation>
    </message>
    <message>
        <source>A small trap</source>
        <translation>Una pequeña trampa</translation>
    </message>
    <message>
        <source>The board is large and roomy. The reason that it fails is nine cells in a corner.</source>
        <translation>El tablero es grande y espacioso. Falla por nueve casillas de una esquina.</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Anillo</translation>
    </message>
    <message>
        <source>Two tilings, and no 2 × 2 flip leads from one to the other.</source>
        <translation>Dos teselados, y ningún giro de 2 × 2 lleva del uno al otro.</translation>
    </message>
    <message>
        <source>Certain, yet not forced</source>
        <translation>Seguro, pero no forzado</translation>
    </message>
    <message>
        <source>The bridge lies the same way in every tiling, though no cell has only one neighbor.</source>
        <translation>El puente está igual en todos los teselados, aunque ninguna casilla tiene una sola vecina.</translation>
    </message>
    <message>
        <source>One row short</source>
        <translation>Una fila menos</translation>
    </message>
    <message>
        <source>An Aztec diamond has 32,768 tilings at this size. Without one middle row it has one.</source>
        <translation>Un diamante azteca de este tamaño tiene 32&#xa0;768 teselados. Sin una fila central, tiene uno.</translation>
    </message>
    <message>
        <source>Greed is not enough</source>
        <translation>La codicia no basta</translation>
    </message>
    <message>
        <source>Laying dominoes anywhere leaves gaps. Paths between the gaps mend them.</source>
        <translation>Colocar dominós en cualquier sitio deja huecos. Los caminos entre los huecos los arreglan.</translation>
    </message>
    <message>
        <source>Fibonacci strip</source>
        <translation>Franja de Fibonacci</translation>
    </message>
    <message>
        <source>A strip begins with one upright domino or two flat ones, so the counts add up.</source>
        <translation>Una franja empieza con un dominó vertical o con dos horizontales, así que los resultados se suman.</translation>
    </message>
    <message>
        <source>Reach of a domino</source>
        <translation>El alcance de un dominó</translation>
    </message>
    <message>
        <source>One fixed domino bends the odds around it, less and less with distance.</source>
        <translation>Un dominó fijo altera las probabilidades a su alrededor, cada vez menos con la distancia.</translation>
    </message>
    <message>
        <source>Aztec diamond</source>
        <translation>Diamante azteca</translation>
    </message>
    <message>
        <source>A random tiling freezes in the four corners, and is disordered inside a circle.</source>
        <translation>Un teselado al azar se congela en las cuatro esquinas y queda desordenado dentro de un círculo.</translation>
    </message>
    <message>
        <source>25 T tetrominoes</source>
        <translation>25 tetrominós T</translation>
    </message>
    <message>
        <source>The area is right, and yet they never fit. Try other pieces on the same board.</source>
        <translation>El área cuadra y, sin embargo, nunca caben. Prueba otras piezas en el mismo tablero.</translation>
    </message>
    <message>
        <source>The 12 pentominoes</source>
        <translation>Los 12 pentominós</translation>
    </message>
    <message>
        <source>Each is used once. Lay a few by hand, and the verdict is about the rest.</source>
        <translation>Cada uno se usa una vez. Coloca algunos a mano, y el veredicto será sobre el resto.</translation>
    </message>
    <message>
        <source>Golomb&apos;s trominoes</source>
        <translation>Los trominós de Golomb</translation>
    </message>
    <message>
        <source>A square whose side is a power of two, less any one cell.</source>
        <translation>Un cuadrado cuyo lado es una potencia de dos, menos una casilla cualquiera.</translation>
    </message>
    <message>
        <source>16 S tetrominoes</source>
        <translation>16 tetrominós S</translation>
    </message>
    <message>
        <source>The area has room for 20. A shading shows why only 16 fit.</source>
        <translation>Por el área cabrían 20. Un sombreado muestra por qué solo caben 16.</translation>
    </message>
    <message>
        <source>Battleship</source>
        <translation>Batalla naval</translation>
    </message>
    <message>
        <source>How few shots are sure to hit a ship of four cells, wherever it hides?</source>
        <translation>¿Con cuántos disparos, como mínimo, es seguro tocar un barco de cuatro casillas, se esconda donde se esconda?</translation>
    </message>
    <message>
        <source>A jam of trominoes</source>
        <translation>Un atasco de trominós</translation>
    </message>
    <message>
        <source>Lay as few as you can, so that there is no room for one more.</source>
        <translation>Coloca los menos posibles, de modo que no quepa ni uno más.</translation>
    </message>
    <message>
        <source>Squares among trominoes</source>
        <translation>Cuadrados entre trominós</translation>
    </message>
    <message>
        <source>The area has room for 15 squares, but a tiling never has more than 3.</source>
        <translation>Por el área cabrían 15 cuadrados, pero un teselado nunca tiene más de 3.</translation>
    </message>
    <message>
        <source>Rectangles of L trominoes</source>
        <translation>Rectángulos de trominós L</translation>
    </message>
    <message>
        <source>Which ones can be tiled? Click any size, or play the proof.</source>
        <translation>¿Cuáles se pueden teselar? Haz clic en cualquier tamaño o reproduce la demostración.</translation>
    </message>
    <message>
        <source>Squares without corners</source>
        <translation>Cuadrados sin esquinas</translation>
    </message>
    <message>
        <source>L tetrominoes tile every fourth one, by a band that repeats.</source>
        <translation>Los tetrominós L teselan uno de cada cuatro, gracias a una banda que se repite.</translation>
    </message>
    <message>
        <source>The 12 hexiamonds</source>
        <translation>Los 12 hexiamantes</translation>
    </message>
    <message>
        <source>Each is made of six triangles, and is used once. Lay a few by hand, and the verdict is about the rest.</source>
        <translation>Cada uno está hecho de seis triángulos y se usa una vez. Coloca algunos a mano, y el veredicto será sobre el resto.</translation>
    </message>
    <message>
        <source>Triangles of hexagons</source>
        <translation>Triángulos de hexágonos</translation>
    </message>
    <message>
        <source>Small triangles cover this one of side 9 in only two ways. Ask &quot;For which sizes?&quot; to see how rare that is.</source>
        <translation>Los triángulos pequeños cubren este, de lado 9, de solo dos maneras. Pregunta «¿Para qué tamaños?» y verás lo raro que es.</translation>
    </message>
    <message>
        <source>Lozenge hexagon</source>
        <translation>Hexágono de rombos</translation>
    </message>
    <message>
        <source>Lozenges on a hexagon are cubes stacked in a room. So their three kinds always come in the same numbers.</source>
        <translation>Los rombos de un hexágono son cubos apilados en una habitación. Por eso sus tres tipos aparecen siempre en las mismas cantidades.</translation>
    </message>
    <message>
        <source>The Soma cube</source>
        <translation>El cubo Soma</translation>
    </message>
    <message>
        <source>Seven pieces make a cube. Play puts it together, and &quot;Pull apart&quot; shows its inside.</source>
        <translation>Siete piezas forman un cubo. Al reproducir se monta, y «Separar» muestra su interior.</translation>
    </message>
    <message>
        <source>Three rows, any length</source>
        <translation>Tres filas, cualquier longitud</translation>
    </message>
    <message>
        <source>A start can leave a ragged end, which gets an equation of its own.</source>
        <translation>Un comienzo puede dejar un extremo irregular, que recibe su propia ecuación.</translation>
    </message>
    <message>
        <source>An example: a program that paints by parity. Open, paste or drop your own.</source>
        <translation>Un ejemplo: un programa que pinta por paridad. Abre, pega o suelta aquí el tuyo.</translation>
    </message>
</context>
<context>
    <name>Lesson: Coloring arguments</name>
    <message>
        <source>Coloring arguments</source>
        <translation>Argumentos de coloración</translation>
    </message>
    <message>
        <source>Prove that a board cannot be tiled, without trying a single way to tile it.</source>
        <translation>Demuestra que un tablero no se puede teselar sin probar ni una sola manera de hacerlo.</translation>
    </message>
    <message>
        <source>Wikipedia, &quot;Mutilated chessboard problem&quot;: Max Black&apos;s puzzle, and Ralph Gomory&apos;s theorem.</source>
        <translation>Wikipedia, «Mutilated chessboard problem»: el acertijo de Max Black y el teorema de Ralph Gomory.</translation>
    </message>
    <message>
        <source>Cover the board</source>
        <translation>Cubre el tablero</translation>
    </message>
    <message>
        <source>A domino covers two cells that share a side. Cover every free cell, with no domino overlapping another or sticking out. That is called a tiling.</source>
        <translation>Un dominó cubre dos casillas que comparten un lado. Cubre todas las casillas libres sin que ningún dominó monte sobre otro ni sobresalga. Eso se llama un teselado.</translation>
    </message>
    <message>
        <source>Drag across two cells to lay a domino. Start at the edge, where there is least room.</source>
        <translation>Arrastra sobre dos casillas para colocar un dominó. Empieza por el borde, donde hay menos sitio.</translation>
    </message>
    <message>
        <source>That is a tiling. To prove that a board can be tiled, you just show a tiling. But how would you prove that it cannot?</source>
        <translation>Eso es un teselado. Para demostrar que un tablero se puede teselar, basta con mostrar un teselado. Pero ¿cómo demostrarías que no se puede?</translation>
    </message>
    <message>
        <source>One corner gone</source>
        <translation>Falta una esquina</translation>
    </message>
    <message>
        <source>Someone has sawn a corner off this 8 × 8 board. Can dominoes cover the rest? You can answer without laying any.</source>
        <translation>Alguien ha cortado una esquina de este tablero de 8 × 8. ¿Se puede cubrir el resto con dominós? Puedes responder sin colocar ninguno.</translation>
    </message>
    <message>
        <source>Count the cells. How many does each domino cover?</source>
        <translation>Cuenta las casillas. ¿Cuántas cubre cada dominó?</translation>
    </message>
    <message>
        <source>There are 63 cells, and dominoes cover cells two at a time. However cleverly you lay them, one cell stays bare.</source>
        <translation>Hay 63 casillas, y los dominós las cubren de dos en dos. Por muy bien que los coloques, una casilla queda sin cubrir.</translation>
    </message>
    <message>
        <source>Two corners gone</source>
        <translation>Faltan dos esquinas</translation>
    </message>
    <message>
        <source>So let us remove two opposite corners, on a small board first. Now 14 cells are left, an even number. Lay as many dominoes as you can.</source>
        <translation>Quitemos entonces dos esquinas opuestas, primero en un tablero pequeño. Ahora quedan 14 casillas, un número par. Coloca todos los dominós que puedas.</translation>
    </message>
    <message>
        <source>Lay dominoes until none fits. Then look at where the bare cells lie.</source>
        <translation>Coloca dominós hasta que no quepa ninguno. Luego mira dónde están las casillas sin cubrir.</translation>
    </message>
    <message>
        <source>Only 6 dominoes fit. Now color the board like a chessboard: the two bare cells are always dark. That cannot be luck.</source>
        <translation>Solo caben 6 dominós. Colorea ahora el tablero como el de ajedrez: las dos casillas sin cubrir son siempre oscuras. No puede ser casualidad.</translation>
    </message>
    <message>
        <source>Count the colors</source>
        <translation>Cuenta los colores</translation>
    </message>
    <message>
        <source>Here is the full-sized puzzle, the mutilated chessboard. Wherever you put a domino, it covers one light cell and one dark cell. There are 32 dark cells. How many light ones are there?</source>
        <translation>Este es el acertijo a tamaño real: el tablero de ajedrez mutilado. Pongas donde pongas un dominó, cubre una casilla clara y una oscura. Hay 32 casillas oscuras. ¿Cuántas claras hay?</translation>
    </message>
    <message>
        <source>A whole chessboard is half light, half dark. What color were the missing corners?</source>
        <translation>Un tablero de ajedrez entero es mitad claro y mitad oscuro. ¿De qué color eran las esquinas que faltan?</translation>
    </message>
    <message>
        <source>Both missing corners were light, which leaves 30 light and 32 dark. A tiling would cover equally many of each. So there is none, and we did not have to try any. This is a coloring argument.</source>
        <translation>Las dos esquinas que faltan eran claras, así que quedan 30 claras y 32 oscuras. Un teselado cubriría tantas de unas como de otras. Por tanto no hay ninguno, y no hizo falta probar. Esto es un argumento de coloración.</translation>
    </message>
    <message>
        <source>Other corners</source>
        <translation>Otras esquinas</translation>
    </message>
    <message>
        <source>This time the two missing corners are on the same side. Can this board be tiled?</source>
        <translation>Esta vez las dos esquinas que faltan están en el mismo lado. ¿Se puede teselar este tablero?</translation>
    </message>
    <message>
        <source>What colors are the missing corners now?</source>
        <translation>¿De qué color son ahora las esquinas que faltan?</translation>
    </message>
    <message>
        <source>One corner was light and one was dark, so the colors raise no objection. That alone proves nothing, but here is a tiling.</source>
        <translation>Una esquina era clara y la otra oscura, así que los colores no lo impiden. Eso solo no demuestra nada, pero aquí tienes un teselado.</translation>
    </message>
    <message>
        <source>Any two cells</source>
        <translation>Dos casillas cualesquiera</translation>
    </message>
    <message>
        <source>Block one light cell and one dark cell, as awkwardly placed as you like. Then see whether the rest can still be tiled.</source>
        <translation>Bloquea una casilla clara y una oscura, donde más estorben. Luego mira si el resto todavía se puede teselar.</translation>
    </message>
    <message>
        <source>Click a light cell, then a dark one. Corners and their neighbors look the most awkward.</source>
        <translation>Haz clic en una casilla clara y luego en una oscura. Las esquinas y sus vecinas parecen las que más estorban.</translation>
    </message>
    <message>
        <source>Any pair would have done. A closed tour visits every cell: light, dark, light, dark. Your two cells cut it into stretches that each hold an even number of cells, so dominoes simply follow the tour. This is Gomory&apos;s theorem.</source>
        <translation>Cualquier par habría servido. Un recorrido cerrado pasa por todas las casillas: clara, oscura, clara, oscura. Tus dos casillas lo cortan en tramos con un número par de casillas, así que los dominós solo tienen que seguir el recorrido. Es el teorema de Gomory.</translation>
    </message>
    <message>
        <source>What never changes</source>
        <translation>Lo que nunca cambia</translation>
    </message>
    <message>
        <source>Lay any dominoes you like on the mutilated chessboard, and count the bare dark cells minus the bare light ones. What does the next domino do to that difference?</source>
        <translation>Coloca los dominós que quieras en el tablero mutilado y calcula las casillas oscuras sin cubrir menos las claras sin cubrir. ¿Qué le pasa a esa diferencia con el siguiente dominó?</translation>
    </message>
    <message>
        <source>It gets smaller</source>
        <translation>Se hace más pequeña</translation>
    </message>
    <message>
        <source>The domino takes away a dark cell, but it takes a light one too.</source>
        <translation>El dominó quita una casilla oscura, pero también quita una clara.</translation>
    </message>
    <message>
        <source>It stays the same</source>
        <translation>Se queda igual</translation>
    </message>
    <message>
        <source>One dark and one light cell go, so the difference stays.</source>
        <translation>Se van una casilla oscura y una clara, así que la diferencia no cambia.</translation>
    </message>
    <message>
        <source>It depends on the domino</source>
        <translation>Depende del dominó</translation>
    </message>
    <message>
        <source>Flat or upright, a domino always lies on one cell of each color.</source>
        <translation>Horizontal o vertical, un dominó siempre cubre una casilla de cada color.</translation>
    </message>
    <message>
        <source>Which colors can one domino cover?</source>
        <translation>¿Qué colores puede cubrir un dominó?</translation>
    </message>
    <message>
        <source>The difference starts at 2 and stays at 2, but a finished tiling needs 0. A quantity that no move can change is called an invariant. Finding one is among the best ways to prove that something is impossible.</source>
        <translation>La diferencia empieza en 2 y sigue en 2, pero un teselado completo necesita 0. Una cantidad que ninguna jugada puede cambiar se llama invariante. Encontrar uno es de las mejores maneras de demostrar que algo es imposible.</translation>
    </message>
</context>
<context>
    <name>Lesson: Invent a coloring</name>
    <message>
        <source>Invent a coloring</source>
        <translation>Inventa una coloración</translation>
    </message>
    <message>
        <source>Find the colors that prove a board impossible. The program checks any coloring that you think of.</source>
        <translation>Encuentra los colores que demuestran que un tablero es imposible. El programa comprueba cualquier coloración que se te ocurra.</translation>
    </message>
    <message>
        <source>Solomon Golomb, &quot;Polyominoes&quot; (1965), the chapter on checkerboards.</source>
        <translation>Solomon Golomb, «Polyominoes» (1965), el capítulo sobre tableros de ajedrez.</translation>
    </message>
    <message>
        <source>Warm up</source>
        <translation>Para entrar en calor</translation>
    </message>
    <message>
        <source>Dominoes cannot cover this board. Color its cells so that counting the colors shows why.</source>
        <translation>Este tablero no se puede cubrir con dominós. Colorea sus casillas de modo que, al contar los colores, se vea por qué.</translation>
    </message>
    <message>
        <source>Make every domino cover one cell of each color.</source>
        <translation>Haz que cada dominó cubra una casilla de cada color.</translation>
    </message>
    <message>
        <source>Every domino covers one cell of each color, but the board has more of one. A coloring is a proof when no choice of pieces adds up to the board.</source>
        <translation>Cada dominó cubre una casilla de cada color, pero el tablero tiene más de uno de ellos. Una coloración es una demostración cuando ninguna elección de piezas suma lo que tiene el tablero.</translation>
    </message>
    <message>
        <source>Odd and even</source>
        <translation>Pares e impares</translation>
    </message>
    <message>
        <source>This board has room for 9 T tetrominoes. Color it to prove that they cannot cover it. Here the colors need not be out of balance.</source>
        <translation>Este tablero tiene el área de 9 tetrominós T. Coloréalo para demostrar que no pueden cubrirlo. Aquí no hace falta que los colores estén desequilibrados.</translation>
    </message>
    <message>
        <source>On a chessboard, does a T cover an odd or an even number of shaded cells?</source>
        <translation>En un tablero de ajedrez, ¿una T cubre un número par o impar de casillas sombreadas?</translation>
    </message>
    <message>
        <source>On a chessboard, each T covers an odd number of shaded cells. The sum of an odd number of odd numbers is odd, but the board has an even number of shaded cells.</source>
        <translation>En un tablero de ajedrez, cada T cubre un número impar de casillas sombreadas. La suma de una cantidad impar de números impares es impar, pero el tablero tiene un número par de casillas sombreadas.</translation>
    </message>
    <message>
        <source>Another piece, other colors</source>
        <translation>Otra pieza, otros colores</translation>
    </message>
    <message>
        <source>The same board, with L tetrominoes. The chessboard fails now, since every L covers two cells of each color. Find something else.</source>
        <translation>El mismo tablero, con tetrominós L. Ahora la coloración de ajedrez no sirve, porque cada L cubre dos casillas de cada color. Busca otra cosa.</translation>
    </message>
    <message>
        <source>You want each L to cover an odd number of shaded cells. Try stripes.</source>
        <translation>Quieres que cada L cubra un número impar de casillas sombreadas. Prueba con rayas.</translation>
    </message>
    <message>
        <source>With stripes, each L covers an odd number of shaded cells, and the same argument works again.</source>
        <translation>Con rayas, cada L cubre un número impar de casillas sombreadas, y el mismo argumento vuelve a funcionar.</translation>
    </message>
    <message>
        <source>Long bars</source>
        <translation>Barras largas</translation>
    </message>
    <message>
        <source>Can 25 straight tetrominoes cover this board? They cannot. Prove it with as many colors as you like.</source>
        <translation>¿Pueden 25 tetrominós rectos cubrir este tablero? No pueden. Demuéstralo con tantos colores como quieras.</translation>
    </message>
    <message>
        <source>Try four colors along the diagonals, or blocks.</source>
        <translation>Prueba con cuatro colores por diagonales, o con bloques.</translation>
    </message>
    <message>
        <source>Many colorings work here. In this one, the pieces cannot cover the colors that the board has.</source>
        <translation>Aquí sirven muchas coloraciones. En esta, las piezas no pueden cubrir los colores que tiene el tablero.</translation>
    </message>
    <message>
        <source>One odd piece out</source>
        <translation>La pieza distinta</translation>
    </message>
    <message>
        <source>Here are the five tetrominoes, to be used once each. Their area is right. Color the board to show that they do not fit.</source>
        <translation>Estos son los cinco tetrominós, y cada uno se usa una vez. El área cuadra. Colorea el tablero para mostrar que no caben.</translation>
    </message>
    <message>
        <source>On a chessboard, one of the five behaves differently from the rest.</source>
        <translation>En un tablero de ajedrez, uno de los cinco se comporta distinto de los demás.</translation>
    </message>
    <message>
        <source>On a chessboard, four of the pieces cover equally many cells of each color. The T never does, and nothing makes up for it.</source>
        <translation>En un tablero de ajedrez, cuatro de las piezas cubren tantas casillas de un color como del otro. La T nunca lo hace, y nada lo compensa.</translation>
    </message>
    <message>
        <source>When colors are not enough</source>
        <translation>Cuando los colores no bastan</translation>
    </message>
    <message>
        <source>The area is right for 12 T tetrominoes, and the chessboard has no objection. Can they cover this board?</source>
        <translation>El área cuadra para 12 tetrominós T, y la coloración de ajedrez no lo impide. ¿Pueden cubrir este tablero?</translation>
    </message>
    <message>
        <source>Start in a corner, and see what each choice forces.</source>
        <translation>Empieza en una esquina y mira qué fuerza cada elección.</translation>
    </message>
    <message>
        <source>Sometimes the plainest proof goes through the cases. Take a cell with few ways to be covered, and follow each way to a cell that nothing can cover.</source>
        <translation>A veces la demostración más sencilla es ir caso por caso. Toma una casilla que se pueda cubrir de pocas maneras y sigue cada una hasta una casilla que nada pueda cubrir.</translation>
    </message>
</context>
<context>
    <name>Lesson: As many as fit</name>
    <message>
        <source>As many as fit</source>
        <translation>Todas las que quepan</translation>
    </message>
    <message>
        <source>Every best answer has two halves: one way to do it, and a reason why nothing does better.</source>
        <translation>Toda respuesta óptima tiene dos mitades: una manera de lograrla y una razón por la que nada la mejora.</translation>
    </message>
    <message>
        <source>OEIS A104519 and A280984 take blocking and jamming to larger boards.</source>
        <translation>OEIS A104519 y A280984 llevan los bloqueos y los atascos a tableros mayores.</translation>
    </message>
    <message>
        <source>Gaps are allowed</source>
        <translation>Se permiten huecos</translation>
    </message>
    <message>
        <source>These 16 cells cannot be tiled by L trominoes. Lay as many as fit.</source>
        <translation>Estas 16 casillas no se pueden teselar con trominós L. Coloca todos los que quepan.</translation>
    </message>
    <message>
        <source>Leave the gap in a corner, and lay a piece around it.</source>
        <translation>Deja el hueco en una esquina y coloca una pieza a su alrededor.</translation>
    </message>
    <message>
        <source>One picture shows that 5 fit. The area shows that 6 do not. A best answer always needs both halves.</source>
        <translation>Un dibujo muestra que caben 5. El área muestra que 6 no. Una respuesta óptima necesita siempre las dos mitades.</translation>
    </message>
    <message>
        <source>The area promises too much</source>
        <translation>El área promete demasiado</translation>
    </message>
    <message>
        <source>There are 49 cells, enough for 12 squares of four cells. Lay as many as fit.</source>
        <translation>Hay 49 casillas, suficientes para 12 cuadrados de cuatro casillas. Coloca todos los que quepan.</translation>
    </message>
    <message>
        <source>Is there a cell that every square near a corner must cover?</source>
        <translation>¿Hay alguna casilla que todo cuadrado cercano a una esquina tenga que cubrir?</translation>
    </message>
    <message>
        <source>Every square covers one of 9 shaded cells, and no two squares can share one.</source>
        <translation>Cada cuadrado cubre una de las 9 casillas sombreadas, y dos cuadrados no pueden compartirla.</translation>
    </message>
    <message>
        <source>The same trick</source>
        <translation>El mismo truco</translation>
    </message>
    <message>
        <source>Now the pieces are S tetrominoes, and the board is larger. How many fit? Try it out, then type the number.</source>
        <translation>Ahora las piezas son tetrominós S y el tablero es mayor. ¿Cuántos caben? Haz pruebas y escribe el número.</translation>
    </message>
    <message>
        <source>Shade cells so that every S covers one, wherever it lies. The last page&apos;s pattern will do.</source>
        <translation>Sombrea casillas de modo que cada S cubra una, esté donde esté. Sirve el patrón de la página anterior.</translation>
    </message>
    <message>
        <source>The area would allow 20. But each S covers one of only 16 shaded cells.</source>
        <translation>El área permitiría 20. Pero cada S cubre una casilla sombreada, y solo hay 16.</translation>
    </message>
    <message>
        <source>Battleship</source>
        <translation>Batalla naval</translation>
    </message>
    <message>
        <source>A ship of 3 cells hides on this board, flat or upright. Mark as few cells as you can, so that one of them is sure to hit it.</source>
        <translation>En este tablero se esconde un barco de 3 casillas, horizontal o vertical. Marca las menos casillas posibles, de modo que alguna lo toque con seguridad.</translation>
    </message>
    <message>
        <source>Shoot along every third diagonal. Which of the three choices takes the fewest shots?</source>
        <translation>Dispara a una de cada tres diagonales. ¿Cuál de las tres opciones necesita menos disparos?</translation>
    </message>
    <message>
        <source>Here are both halves again. The shots show one way to do it. And 8 ships fit without overlapping, so no fewer shots will do: each ship needs its own.</source>
        <translation>Aquí están otra vez las dos mitades. Los disparos muestran una manera de lograrlo. Y caben 8 barcos sin solaparse, así que no bastan menos disparos: cada barco necesita el suyo.</translation>
    </message>
    <message>
        <source>No room for an L</source>
        <translation>Sin sitio para una L</translation>
    </message>
    <message>
        <source>Mark as few cells as you can, so that no L tromino fits on the others.</source>
        <translation>Marca las menos casillas posibles, de modo que en las demás no quepa ningún trominó L.</translation>
    </message>
    <message>
        <source>How many cells does a single 2 × 2 square need?</source>
        <translation>¿Cuántas casillas necesita un solo cuadrado de 2 × 2?</translation>
    </message>
    <message>
        <source>Only 5 pieces fit without overlapping, which proves too little. Cut the board into 4 squares: each needs 2.</source>
        <translation>Solo caben 5 piezas sin solaparse, y eso demuestra demasiado poco. Corta el tablero en 4 cuadrados: cada uno necesita 2.</translation>
    </message>
    <message>
        <source>A jam</source>
        <translation>Un atasco</translation>
    </message>
    <message>
        <source>Lay as few L trominoes as you can, so that there is no room for another.</source>
        <translation>Coloca los menos trominós L posibles, de modo que no quepa ninguno más.</translation>
    </message>
    <message>
        <source>The cells that you cover must leave no room for an L. How many did that take on the last page?</source>
        <translation>Las casillas que cubras no deben dejar sitio para una L. ¿Cuántas hicieron falta en la página anterior?</translation>
    </message>
    <message>
        <source>A jam must cover 2 cells of each of the 4 squares, which makes 8. Two pieces cover only 6, so it takes 3.</source>
        <translation>Un atasco debe cubrir 2 casillas de cada uno de los 4 cuadrados, es decir, 8. Dos piezas cubren solo 6, así que hacen falta 3.</translation>
    </message>
    <message>
        <source>The best mix</source>
        <translation>La mejor mezcla</translation>
    </message>
    <message>
        <source>Cover the board with squares of four cells and L trominoes. Use as many squares as you can.</source>
        <translation>Cubre el tablero con cuadrados de cuatro casillas y trominós L. Usa todos los cuadrados que puedas.</translation>
    </message>
    <message>
        <source>The area allows 3 squares or 6. Shade every other row, beginning with the second.</source>
        <translation>El área permite 3 cuadrados o 6. Sombrea una fila sí y otra no, empezando por la segunda.</translation>
    </message>
    <message>
        <source>Each square covers 2 of the 12 shaded cells, so 6 squares would take them all. But each L needs a shaded cell too.</source>
        <translation>Cada cuadrado cubre 2 de las 12 casillas sombreadas, así que 6 cuadrados las ocuparían todas. Pero cada L necesita también una casilla sombreada.</translation>
    </message>
</context>
<context>
    <name>Lesson: All sizes at once</name>
    <message>
        <source>All sizes at once</source>
        <translation>Todos los tamaños a la vez</translation>
    </message>
    <message>
        <source>From one board to a theorem: small tilings that grow, and one reason for a whole class of sizes that fail.</source>
        <translation>De un tablero a un teorema: teselados pequeños que crecen, y una sola razón para toda una clase de tamaños que fallan.</translation>
    </message>
    <message>
        <source>I-Ping Chu and Richard Johnsonbaugh, &quot;Tiling boards with trominoes&quot;, Journal of Recreational Mathematics 18 (1985-86).</source>
        <translation>I-Ping Chu y Richard Johnsonbaugh, «Tiling boards with trominoes», Journal of Recreational Mathematics 18 (1985–86).</translation>
    </message>
    <message>
        <source>David Walkup, &quot;Covering a rectangle with T-tetrominoes&quot;, American Mathematical Monthly 72 (1965).</source>
        <translation>David Walkup, «Covering a rectangle with T-tetrominoes», American Mathematical Monthly 72 (1965).</translation>
    </message>
    <message>
        <source>A block to build with</source>
        <translation>Un bloque para construir</translation>
    </message>
    <message>
        <source>Cover this strip with L trominoes. Look for a small block that you could use again and again.</source>
        <translation>Cubre esta franja con trominós L. Busca un bloque pequeño que puedas usar una y otra vez.</translation>
    </message>
    <message>
        <source>Two pieces make a rectangle.</source>
        <translation>Dos piezas forman un rectángulo.</translation>
    </message>
    <message>
        <source>Two pieces make a block that is two columns wide. Glue on one block after another, and every strip of even length is tiled.</source>
        <translation>Dos piezas forman un bloque de dos columnas de ancho. Pega un bloque tras otro y tendrás teselada cualquier franja de longitud par.</translation>
    </message>
    <message>
        <source>One column more</source>
        <translation>Una columna más</translation>
    </message>
    <message>
        <source>The area of this strip is right for L trominoes. Can they cover it?</source>
        <translation>El área de esta franja cuadra para trominós L. ¿Pueden cubrirla?</translation>
    </message>
    <message>
        <source>Shade the top and the bottom cell of every other column, from the first one on.</source>
        <translation>Sombrea la casilla de arriba y la de abajo en una columna sí y otra no, empezando por la primera.</translation>
    </message>
    <message>
        <source>No piece covers two shaded cells, and there is one more shaded cell than there are pieces. Nothing in that depends on the length, as long as it is odd.</source>
        <translation>Ninguna pieza cubre dos casillas sombreadas, y hay una casilla sombreada más que piezas. Nada de esto depende de la longitud, mientras sea impar.</translation>
    </message>
    <message>
        <source>Every length</source>
        <translation>Todas las longitudes</translation>
    </message>
    <message>
        <source>Keep the three rows, and let the strip be from 1 to 100 columns long. How many of these strips can L trominoes tile?</source>
        <translation>Mantén las tres filas y deja que la franja mida de 1 a 100 columnas. ¿Cuántas de estas franjas se pueden teselar con trominós L?</translation>
    </message>
    <message>
        <source>You have a rule for the even lengths and a rule for the odd ones.</source>
        <translation>Tienes una regla para las longitudes pares y otra para las impares.</translation>
    </message>
    <message>
        <source>Two rules settle every length: one builds, and one rules out. A theorem needs both halves.</source>
        <translation>Dos reglas deciden todas las longitudes: una construye y otra descarta. Un teorema necesita las dos mitades.</translation>
    </message>
    <message>
        <source>Every square</source>
        <translation>Todos los cuadrados</translation>
    </message>
    <message>
        <source>Now take T tetrominoes, and all squares with a side from 1 to 100. How many can be tiled?</source>
        <translation>Toma ahora tetrominós T y todos los cuadrados de lado 1 a 100. ¿Cuántos se pueden teselar?</translation>
    </message>
    <message>
        <source>Tile this one first. Then think of the area, and of a chessboard.</source>
        <translation>Tesela primero este. Luego piensa en el área y en un tablero de ajedrez.</translation>
    </message>
    <message>
        <source>The small tiling glues into larger ones. The area rules out the odd sides, and the chessboard all that are left.</source>
        <translation>Pegando copias del teselado pequeño salen otros mayores. El área descarta los lados impares, y la coloración de ajedrez, todos los que quedan.</translation>
    </message>
    <message>
        <source>A band that repeats</source>
        <translation>Una banda que se repite</translation>
    </message>
    <message>
        <source>This square has lost its four corners. Think of all boards of this kind, with a side up to 100. How many of them can L tetrominoes tile?</source>
        <translation>Este cuadrado ha perdido sus cuatro esquinas. Piensa en todos los tableros de este tipo, con lado de hasta 100. ¿Cuántos se pueden teselar con tetrominós L?</translation>
    </message>
    <message>
        <source>This one can be tiled. For the next even side, shade every other column.</source>
        <translation>Este se puede teselar. Para el siguiente lado par, sombrea una columna sí y otra no.</translation>
    </message>
    <message>
        <source>Here the tiling grows in its middle. Pieces cross the two edges of a band in the same way, so copies of the band fit together.</source>
        <translation>Aquí el teselado crece por el centro. Las piezas cruzan igual los dos bordes de una banda, así que las copias de la banda encajan entre sí.</translation>
    </message>
    <message>
        <source>Every rectangle</source>
        <translation>Todos los rectángulos</translation>
    </message>
    <message>
        <source>Back to L trominoes. How many rectangles up to 12 × 12 can they tile? Count a rectangle and its quarter turn as two, unless it is a square.</source>
        <translation>Volvemos a los trominós L. ¿Cuántos rectángulos de hasta 12 × 12 pueden teselar? Un rectángulo y el mismo girado un cuarto de vuelta cuentan como dos, salvo que sea un cuadrado.</translation>
    </message>
    <message>
        <source>Start from the area. Then take out the thin strips that fail.</source>
        <translation>Empieza por el área. Luego quita las franjas estrechas que fallan.</translation>
    </message>
    <message>
        <source>A few first tilings build all the others. The table marks each size with its reason.</source>
        <translation>Con unos pocos teselados iniciales se construyen todos los demás. La tabla marca cada tamaño con su razón.</translation>
    </message>
    <message>
        <source>Seen is not proved</source>
        <translation>Ver no es demostrar</translation>
    </message>
    <message>
        <source>For T tetrominoes the table suggests that four must divide both sides. Walkup proved that, with an argument of his own. The rules here settle only the thin strips and some families of sizes, and a full table proves nothing about the sizes beyond it.</source>
        <translation>Con tetrominós T, la tabla sugiere que los dos lados deben ser múltiplos de cuatro. Walkup lo demostró con un argumento propio. Estas reglas solo deciden las franjas estrechas y algunas familias de tamaños, y una tabla llena no demuestra nada sobre los tamaños que quedan fuera.</translation>
    </message>
</context>
<context>
    <name>Lesson: Lozenges and cubes</name>
    <message>
        <source>Lozenges and cubes</source>
        <translation>Rombos y cubos</translation>
    </message>
    <message>
        <source>Tile with lozenges on a grid of triangles, and see each tiling of a hexagon as a stack of cubes.</source>
        <translation>Tesela con rombos una cuadrícula de triángulos y mira cada teselado de un hexágono como una pila de cubos.</translation>
    </message>
    <message>
        <source>MathWorld, &quot;Hexagon Tiling&quot;, which lists David and Tomei, &quot;The Problem of the Calissons&quot; (1989), and Cohn, Larsen and Propp, &quot;The Shape of a Typical Boxed Plane Partition&quot; (1998).</source>
        <translation>MathWorld, «Hexagon Tiling», que cita a David y Tomei, «The Problem of the Calissons» (1989), y a Cohn, Larsen y Propp, «The Shape of a Typical Boxed Plane Partition» (1998).</translation>
    </message>
    <message>
        <source>Two triangles make a lozenge</source>
        <translation>Dos triángulos forman un rombo</translation>
    </message>
    <message>
        <source>This board is made of triangles. Two that share a side form a lozenge. Cover the whole hexagon with lozenges.</source>
        <translation>Este tablero está hecho de triángulos. Dos que comparten un lado forman un rombo. Cubre todo el hexágono con rombos.</translation>
    </message>
    <message>
        <source>Drag from a triangle to its neighbor. Start in a corner.</source>
        <translation>Arrastra de un triángulo a su vecino. Empieza en una esquina.</translation>
    </message>
    <message>
        <source>A lozenge can lie in three ways: upright, leaning left or leaning right. Count how many of each kind you used, and keep the numbers in mind.</source>
        <translation>Un rombo puede ir de tres maneras: vertical, inclinado a la izquierda o inclinado a la derecha. Cuenta cuántos has usado de cada tipo y recuerda los números.</translation>
    </message>
    <message>
        <source>Up and down</source>
        <translation>Arriba y abajo</translation>
    </message>
    <message>
        <source>This large triangle has 16 small ones, an even number. Can lozenges cover it?</source>
        <translation>Este triángulo grande tiene 16 pequeños, un número par. ¿Se puede cubrir con rombos?</translation>
    </message>
    <message>
        <source>Some triangles point up and some point down. Which does one lozenge cover?</source>
        <translation>Unos triángulos apuntan hacia arriba y otros hacia abajo. ¿Cuáles cubre un rombo?</translation>
    </message>
    <message>
        <source>Each lozenge covers one up and one down triangle, as a domino covers one cell of each color. Here 10 point up and only 6 point down.</source>
        <translation>Cada rombo cubre un triángulo hacia arriba y uno hacia abajo, igual que un dominó cubre una casilla de cada color. Aquí 10 apuntan hacia arriba y solo 6 hacia abajo.</translation>
    </message>
    <message>
        <source>A narrow waist</source>
        <translation>Una cintura estrecha</translation>
    </message>
    <message>
        <source>Here 9 triangles point up and 9 point down, and still there is no tiling. Prove it: mark triangles that point the same way and have fewer free neighbors, all together, than there are marked ones.</source>
        <translation>Aquí 9 triángulos apuntan hacia arriba y 9 hacia abajo, y aun así no hay teselado. Demuéstralo: marca triángulos que apunten en el mismo sentido y que, entre todos, tengan menos vecinos libres que triángulos marcados.</translation>
    </message>
    <message>
        <source>The upper half has three up triangles too many. How many lozenges can cross the waist?</source>
        <translation>A la mitad superior le sobran tres triángulos hacia arriba. ¿Cuántos rombos pueden cruzar la cintura?</translation>
    </message>
    <message>
        <source>This is Hall&apos;s condition, just as for dominoes. Every board that lozenges cannot cover has such a crowd.</source>
        <translation>Es la condición de Hall, igual que con los dominós. Todo tablero que no se puede cubrir con rombos tiene un grupo apiñado así.</translation>
    </message>
    <message>
        <source>Count them</source>
        <translation>Cuéntalos</translation>
    </message>
    <message>
        <source>How many tilings does this small hexagon have?</source>
        <translation>¿Cuántos teselados tiene este hexágono pequeño?</translation>
    </message>
    <message>
        <source>Follow the leaning lozenges from the top side down. They make a path of four steps, two to the left and two to the right.</source>
        <translation>Sigue los rombos inclinados desde el lado de arriba hacia abajo. Forman un camino de cuatro pasos: dos a la izquierda y dos a la derecha.</translation>
    </message>
    <message>
        <source>There are 6 tilings, one for each way to order two steps left and two steps right. Do the pictures look flat to you?</source>
        <translation>Hay 6 teselados, uno por cada manera de ordenar dos pasos a la izquierda y dos a la derecha. ¿Te parecen planos los dibujos?</translation>
    </message>
    <message>
        <source>Fill the room</source>
        <translation>Llena la habitación</translation>
    </message>
    <message>
        <source>Three lozenges fill a small hexagon in two ways. Click one, and it changes to the other way: a flip. This picture also looks like an empty room. Flip until the room is full of cubes.</source>
        <translation>Tres rombos llenan un hexágono pequeño de dos maneras. Haz clic en uno y cambiará a la otra: eso es un giro. Este dibujo parece también una habitación vacía. Gira hasta que esté llena de cubos.</translation>
    </message>
    <message>
        <source>Never flip back the one that you have just flipped. It takes 8 flips.</source>
        <translation>Nunca deshagas el giro que acabas de hacer. Hacen falta 8 giros.</translation>
    </message>
    <message>
        <source>Every tiling of a hexagon is a stack of cubes, pushed into the corner of a room. A flip adds one cube or takes one away.</source>
        <translation>Todo teselado de un hexágono es una pila de cubos arrimada al rincón de una habitación. Un giro añade un cubo o quita uno.</translation>
    </message>
    <message>
        <source>From empty to full</source>
        <translation>De vacía a llena</translation>
    </message>
    <message>
        <source>This hexagon has sides of 2, 3 and 4. Its tiling shows an empty room. What is the smallest number of flips that makes it show a full one?</source>
        <translation>Este hexágono tiene lados 2, 3 y 4. Su teselado muestra una habitación vacía. ¿Cuál es el menor número de giros para que muestre una llena?</translation>
    </message>
    <message>
        <source>Each flip brings one cube. How long, wide and high is the room?</source>
        <translation>Cada giro trae un cubo. ¿Cuánto mide la habitación de largo, de ancho y de alto?</translation>
    </message>
    <message>
        <source>It takes 24 flips, one for each cube in a room of 2 × 3 × 4.</source>
        <translation>Hacen falta 24 giros, uno por cada cubo de una habitación de 2 × 3 × 4.</translation>
    </message>
    <message>
        <source>Three kinds</source>
        <translation>Tres tipos</translation>
    </message>
    <message>
        <source>Here is a random tiling of a hexagon with sides of 5. Could some other tiling of it have more upright lozenges than this one?</source>
        <translation>Este es un teselado al azar de un hexágono de lado 5. ¿Podría otro teselado suyo tener más rombos verticales que este?</translation>
    </message>
    <message>
        <source>Yes, nearly all could be upright</source>
        <translation>Sí, casi todos podrían ser verticales</translation>
    </message>
    <message>
        <source>Try it along the top side: how far do upright ones get you?</source>
        <translation>Pruébalo junto al lado de arriba: ¿hasta dónde llegas con los verticales?</translation>
    </message>
    <message>
        <source>Yes, but only a few more</source>
        <translation>Sí, pero solo unos pocos más</translation>
    </message>
    <message>
        <source>Count the three kinds before and after a flip.</source>
        <translation>Cuenta los tres tipos antes y después de un giro.</translation>
    </message>
    <message>
        <source>No, every tiling has exactly 25</source>
        <translation>No, todo teselado tiene exactamente 25</translation>
    </message>
    <message>
        <source>And 25 of each other kind too.</source>
        <translation>Y también 25 de cada uno de los otros tipos.</translation>
    </message>
    <message>
        <source>See the cubes. What would you see if you looked straight at one wall?</source>
        <translation>Mira los cubos. ¿Qué verías si miraras de frente a una pared?</translation>
    </message>
    <message>
        <source>Look straight at a wall or at the floor, and only one kind of lozenge shows. It covers that wall exactly once, however the cubes are stacked. So each kind comes 5 × 5 times.</source>
        <translation>Mira de frente a una pared o al suelo, y solo verás un tipo de rombo. Cubre esa pared exactamente una vez, se apilen como se apilen los cubos. Así que cada tipo aparece 5 × 5 veces.</translation>
    </message>
    <message>
        <source>A very large room</source>
        <translation>Una habitación enorme</translation>
    </message>
    <message>
        <source>Take a hexagon with sides of 40, and choose one of all its tilings at random. What will it look like?</source>
        <translation>Toma un hexágono de lado 40 y elige al azar uno de todos sus teselados. ¿Qué aspecto tendrá?</translation>
    </message>
    <message>
        <source>Mixed everywhere</source>
        <translation>Mezclado por todas partes</translation>
    </message>
    <message>
        <source>Think of the cubes: is the deepest corner of the room likely to be empty?</source>
        <translation>Piensa en los cubos: ¿es probable que el rincón más profundo de la habitación esté vacío?</translation>
    </message>
    <message>
        <source>Mixed in the middle, and plain in the six corners</source>
        <translation>Mezclado en el centro y uniforme en las seis esquinas</translation>
    </message>
    <message>
        <source>Each corner freezes into one kind of lozenge.</source>
        <translation>Cada esquina se congela en un solo tipo de rombo.</translation>
    </message>
    <message>
        <source>Three plain patches, like an empty room</source>
        <translation>Tres zonas uniformes, como una habitación vacía</translation>
    </message>
    <message>
        <source>That is just one tiling among very many.</source>
        <translation>Ese es solo un teselado entre muchísimos.</translation>
    </message>
    <message>
        <source>A random stack fills about half of the room. Where are its cubes sure to be, and where surely not?</source>
        <translation>Una pila al azar llena más o menos media habitación. ¿Dónde es seguro que hay cubos, y dónde que no?</translation>
    </message>
    <message>
        <source>The mixed part is almost exactly the circle that touches all six sides. It is the arctic circle again, as in the Aztec diamond. Henry Cohn, Michael Larsen and James Propp proved it for hexagons.</source>
        <translation>La parte mezclada es casi exactamente el círculo que toca los seis lados. Es otra vez el círculo ártico, como en el diamante azteca. Henry Cohn, Michael Larsen y James Propp lo demostraron para los hexágonos.</translation>
    </message>
</context>
<context>
    <name>Lesson: Packing a box</name>
    <message>
        <source>Packing a box</source>
        <translation>Llenar una caja</translation>
    </message>
    <message>
        <source>Bricks and the Soma cube. The colorings that work on a board work in space too.</source>
        <translation>Ladrillos y el cubo Soma. Las coloraciones que funcionan en un tablero funcionan también en el espacio.</translation>
    </message>
    <message>
        <source>Mathematrix, &quot;The Soma Cube&quot; (home.adelphi.edu), for its inventor and its 240 solutions.</source>
        <translation>Mathematrix, «The Soma Cube» (home.adelphi.edu), sobre su inventor y sus 240 soluciones.</translation>
    </message>
    <message>
        <source>Layer by layer</source>
        <translation>Capa por capa</translation>
    </message>
    <message>
        <source>The box is shown in layers; layer 1 is at the bottom. Fill it with L-shaped pieces. Turn the piece in hand, or tip it over, to change how it lies.</source>
        <translation>La caja se muestra por capas; la capa 1 es la de abajo. Llénala con piezas en forma de L. Gira o vuelca la pieza elegida para cambiar su posición.</translation>
    </message>
    <message>
        <source>A piece that lies flat leaves one cube of its layer. The next one has to stand up.</source>
        <translation>Una pieza tumbada deja libre un cubo de su capa. La siguiente tiene que ir de pie.</translation>
    </message>
    <message>
        <source>Two of these pieces make a flat slab, and two slabs fill the box. Here is one such filling.</source>
        <translation>Dos de estas piezas forman una losa plana, y dos losas llenan la caja. Esta es una manera de llenarla.</translation>
    </message>
    <message>
        <source>Dominoes in space</source>
        <translation>Dominós en el espacio</translation>
    </message>
    <message>
        <source>A brick of two cubes can lie in three directions. In how many ways can such bricks fill this small box?</source>
        <translation>Un ladrillo de dos cubos puede ir en tres direcciones. ¿De cuántas maneras se puede llenar esta cajita con esos ladrillos?</translation>
    </message>
    <message>
        <source>Either all the bricks point the same way, or there are two slabs that cross.</source>
        <translation>O todos los ladrillos van en la misma dirección, o hay dos losas cruzadas.</translation>
    </message>
    <message>
        <source>In 3 fillings all the bricks point the same way. In the other 6, two slabs cross. That makes 9.</source>
        <translation>En 3 maneras, todos los ladrillos van en la misma dirección. En las otras 6 hay dos losas cruzadas. En total, 9.</translation>
    </message>
    <message>
        <source>The hollow cube</source>
        <translation>El cubo hueco</translation>
    </message>
    <message>
        <source>The cube in the very middle is missing, and 26 are left. Still, bricks of two cubes cannot fill the rest. Color the cubes so that counting shows why.</source>
        <translation>Falta el cubo del centro, y quedan 26. Aun así, el resto no se puede llenar con ladrillos de dos cubos. Colorea los cubos de modo que, al contar, se vea por qué.</translation>
    </message>
    <message>
        <source>Make a chessboard of each layer, and swap the colors from one layer to the next.</source>
        <translation>Haz de cada capa un tablero de ajedrez e intercambia los colores de una capa a la siguiente.</translation>
    </message>
    <message>
        <source>On a chessboard in space, every brick covers one cube of each color. But there are 14 of one color, and only 12 of the other.</source>
        <translation>En un tablero de ajedrez en el espacio, cada ladrillo cubre un cubo de cada color. Pero hay 14 de un color y solo 12 del otro.</translation>
    </message>
    <message>
        <source>Which cube may go?</source>
        <translation>¿Qué cubo puede faltar?</translation>
    </message>
    <message>
        <source>Now the middle is there, so there is one cube too many. Take one away so that the bricks can fill the rest.</source>
        <translation>Ahora el centro está, así que sobra un cubo. Quita uno para que los ladrillos puedan llenar el resto.</translation>
    </message>
    <message>
        <source>Which color does the chessboard have more of?</source>
        <translation>¿De qué color hay más en la coloración de ajedrez?</translation>
    </message>
    <message>
        <source>It must have the color of the corners. Each of those 14 cubes will do: the 8 corners, and the middles of the 6 faces.</source>
        <translation>Tiene que ser del color de las esquinas. Sirve cualquiera de esos 14 cubos: las 8 esquinas y los centros de las 6 caras.</translation>
    </message>
    <message>
        <source>The Soma cube</source>
        <translation>El cubo Soma</translation>
    </message>
    <message>
        <source>Piet Hein&apos;s puzzle has seven bent pieces, each to be used once. Put them together into a cube. A piece may be turned in every way, but never becomes its mirror image.</source>
        <translation>El rompecabezas de Piet Hein tiene siete piezas acodadas, y cada una se usa una vez. Forma un cubo con ellas. Una pieza se puede girar de cualquier manera, pero nunca se convierte en su reflejo.</translation>
    </message>
    <message>
        <source>The cube&apos;s corners are hard to fill. The T must take two of them, so lay it along an edge.</source>
        <translation>Las esquinas del cubo son difíciles de llenar. La T tiene que ocupar dos, así que colócala a lo largo de una arista.</translation>
    </message>
    <message>
        <source>There are 11,520 ways, or 240 if turned and mirrored copies count as one. Here is one of them, piece by piece.</source>
        <translation>Hay 11&#xa0;520 maneras, o 240 si las copias giradas y reflejadas cuentan como una. Esta es una de ellas, pieza por pieza.</translation>
    </message>
    <message>
        <source>Three small cubes</source>
        <translation>Tres cubitos</translation>
    </message>
    <message>
        <source>Fill the box with six square slabs and three single cubes. It is hard by trial, and easy once you know where the single cubes go.</source>
        <translation>Llena la caja con seis losas cuadradas y tres cubos sueltos. Probando es difícil, pero es fácil si sabes dónde van los cubos sueltos.</translation>
    </message>
    <message>
        <source>How many cubes of one layer can a slab cover? Slice the box in the other two directions as well.</source>
        <translation>¿Cuántos cubos de una capa puede cubrir una losa? Corta la caja en rodajas también en las otras dos direcciones.</translation>
    </message>
    <message>
        <source>A slab covers an even number of cubes in any slice, but a slice has 9. So every slice, in each direction, needs a single cube. They end up on a diagonal through the middle.</source>
        <translation>Una losa cubre un número par de cubos de cualquier rodaja, pero una rodaja tiene 9. Así que cada rodaja, en cada dirección, necesita un cubo suelto. Acaban en una diagonal que pasa por el centro.</translation>
    </message>
    <message>
        <source>The volume is right</source>
        <translation>El volumen cuadra</translation>
    </message>
    <message>
        <source>This box has 216 cubes, just enough for 27 bricks of 1 × 2 × 4. Can they fill it?</source>
        <translation>Esta caja tiene 216 cubos, justo para 27 ladrillos de 1 × 2 × 4. ¿Pueden llenarla?</translation>
    </message>
    <message>
        <source>Color it like a chessboard whose squares are blocks, two cubes long in each direction.</source>
        <translation>Coloréala como un tablero de ajedrez cuyas casillas sean bloques de dos cubos en cada dirección.</translation>
    </message>
    <message>
        <source>They cannot. Wherever a brick lies, it covers as many cubes of one color as of the other. The box does not have equally many.</source>
        <translation>No pueden. Esté donde esté, un ladrillo cubre tantos cubos de un color como del otro. La caja no tiene la misma cantidad de cada uno.</translation>
    </message>
    <message>
        <source>How many rods fit?</source>
        <translation>¿Cuántas barras caben?</translation>
    </message>
    <message>
        <source>The same box has room for 54 rods of four cubes. How many really fit?</source>
        <translation>Por su volumen, la misma caja admite 54 barras de cuatro cubos. ¿Cuántas caben de verdad?</translation>
    </message>
    <message>
        <source>Use the same blocks. How many cubes of the rarer color does each rod take?</source>
        <translation>Usa los mismos bloques. ¿Cuántos cubos del color más escaso ocupa cada barra?</translation>
    </message>
    <message>
        <source>Each rod takes 2 cubes of either color, and the rarer color has only 104. So at most 52 fit, and here they are.</source>
        <translation>Cada barra ocupa 2 cubos de cada color, y del más escaso solo hay 104. Así que caben como máximo 52, y aquí están.</translation>
    </message>
</context>
<context>
    <name>Lesson: Forced dominoes</name>
    <message>
        <source>Forced dominoes</source>
        <translation>Dominós forzados</translation>
    </message>
    <message>
        <source>Some boards tile themselves, one forced move after another. Build one.</source>
        <translation>Algunos tableros se teselan solos, una jugada forzada tras otra. Construye uno.</translation>
    </message>
    <message>
        <source>Codeforces gym 102407, problem G: the crazy domino puzzle.</source>
        <translation>Codeforces gym 102407, problema G: el acertijo del dominó loco.</translation>
    </message>
    <message>
        <source>No choice at all</source>
        <translation>Sin elección</translation>
    </message>
    <message>
        <source>Most cells have several neighbors that they could share a domino with. But a cell with only one free neighbor has no choice. Find such a cell, and lay its domino.</source>
        <translation>Casi todas las casillas tienen varias vecinas con las que compartir un dominó. Pero una casilla con una sola vecina libre no tiene elección. Busca una casilla así y coloca su dominó.</translation>
    </message>
    <message>
        <source>Look for a cell that is closed on three sides, by blocked cells or by the edge.</source>
        <translation>Busca una casilla cerrada por tres lados, por casillas bloqueadas o por el borde.</translation>
    </message>
    <message>
        <source>Every tiling must hold that domino, so we call it forced. Once it lies there, it closes sides of other cells, and they are forced in turn.</source>
        <translation>Todo teselado tiene que llevar ese dominó, y por eso decimos que está forzado. Una vez colocado, cierra lados de otras casillas, que quedan forzadas a su vez.</translation>
    </message>
    <message>
        <source>A chain reaction</source>
        <translation>Una reacción en cadena</translation>
    </message>
    <message>
        <source>Tile this whole board without a single guess. At every turn, some cell has only one free neighbor left.</source>
        <translation>Tesela todo este tablero sin adivinar ni una vez. En cada turno hay alguna casilla a la que solo le queda una vecina libre.</translation>
    </message>
    <message>
        <source>After each domino, look at the cells that touch it.</source>
        <translation>Después de cada dominó, mira las casillas que lo tocan.</translation>
    </message>
    <message>
        <source>All 10 dominoes were forced. You never had a choice, so nobody else has one either: this board has exactly one tiling.</source>
        <translation>Los 10 dominós estaban forzados. Nunca pudiste elegir, así que nadie más puede: este tablero tiene exactamente un teselado.</translation>
    </message>
    <message>
        <source>When forcing stalls</source>
        <translation>Cuando la cadena se detiene</translation>
    </message>
    <message>
        <source>Follow the forced dominoes in your head, as far as they go. How many tilings does this board have?</source>
        <translation>Sigue de cabeza los dominós forzados hasta donde lleguen. ¿Cuántos teselados tiene este tablero?</translation>
    </message>
    <message>
        <source>Start in the top left corner. What is left when nothing more is forced?</source>
        <translation>Empieza en la esquina superior izquierda. ¿Qué queda cuando ya no hay nada forzado?</translation>
    </message>
    <message>
        <source>After 2 forced dominoes, every cell that is left has a choice. Forcing has stalled. Here the rest can be tiled in 3 ways.</source>
        <translation>Tras 2 dominós forzados, todas las casillas que quedan pueden elegir. La cadena se ha detenido. Aquí el resto se puede teselar de 3 maneras.</translation>
    </message>
    <message>
        <source>Never exactly one</source>
        <translation>Nunca exactamente uno</translation>
    </message>
    <message>
        <source>On this board forcing stalls at once: every cell has at least two free neighbors. There are many such boards, large and strange. Which of these can never be true of one?</source>
        <translation>En este tablero la cadena ni siquiera empieza: cada casilla tiene al menos dos vecinas libres. Hay muchos tableros así, grandes y raros. ¿Qué es lo que nunca le puede pasar a uno de ellos?</translation>
    </message>
    <message>
        <source>It has no tiling</source>
        <translation>No tener ningún teselado</translation>
    </message>
    <message>
        <source>That can happen: the mutilated chessboard stalls at once and has no tiling.</source>
        <translation>Eso puede pasar: en el tablero mutilado no hay nada forzado, y no tiene teselado.</translation>
    </message>
    <message>
        <source>It has exactly one tiling</source>
        <translation>Tener exactamente un teselado</translation>
    </message>
    <message>
        <source>A stalled board has no tiling, or more than one.</source>
        <translation>Un tablero sin nada forzado no tiene ningún teselado, o tiene más de uno.</translation>
    </message>
    <message>
        <source>It has several tilings</source>
        <translation>Tener varios teselados</translation>
    </message>
    <message>
        <source>That can happen: think of a plain square of four cells.</source>
        <translation>Eso puede pasar: piensa en un simple cuadrado de cuatro casillas.</translation>
    </message>
    <message>
        <source>Suppose you have a tiling. Walk along a domino, step into another, walk along that one, and so on. Can you get stuck?</source>
        <translation>Supón que tienes un teselado. Recorre un dominó, pasa a otro, recórrelo, y así sucesivamente. ¿Puedes quedarte sin salida?</translation>
    </message>
    <message>
        <source>Take a tiling. Walk along a domino, step to another free neighbor, walk along its domino, and so on. You never get stuck, so you must close a loop. Slide each domino on the loop by one cell: that is a second tiling.</source>
        <translation>Toma un teselado. Recorre un dominó, pasa a otra vecina libre, recorre su dominó, y así sucesivamente. Nunca te quedas sin salida, así que acabas cerrando un ciclo. Desliza una casilla cada dominó del ciclo: ya tienes un segundo teselado.</translation>
    </message>
    <message>
        <source>Build your own</source>
        <translation>Construye el tuyo</translation>
    </message>
    <message>
        <source>This is a real contest problem. Block at most 4 cells of this 4 × 4 board, so that the rest has exactly one tiling.</source>
        <translation>Este es un problema de un concurso real. Bloquea como máximo 4 casillas de este tablero de 4 × 4 para que el resto tenga exactamente un teselado.</translation>
    </message>
    <message>
        <source>You need a cell with one free neighbor to start the chain. Try blocking both ends of a row.</source>
        <translation>Necesitas una casilla con una sola vecina libre para empezar la cadena. Prueba a bloquear los dos extremos de una fila.</translation>
    </message>
    <message>
        <source>Watch this board tile itself. As the last page showed, forcing is the only way: a board with exactly one tiling can never stall.</source>
        <translation>Mira cómo este tablero se tesela solo. Como mostró la página anterior, no hay otra manera: en un tablero con exactamente un teselado, la cadena nunca se detiene.</translation>
    </message>
    <message>
        <source>Any even size</source>
        <translation>Cualquier tamaño par</translation>
    </message>
    <message>
        <source>Can it be done on any n × n board, with only n blocked cells? For even n, block both ends of every other row. Find a domino that starts the chain.</source>
        <translation>¿Se puede lograr en cualquier tablero de n × n con solo n casillas bloqueadas? Si n es par, bloquea los dos extremos de una fila sí y otra no. Busca un dominó que empiece la cadena.</translation>
    </message>
    <message>
        <source>The cells along the left and right edges are squeezed from above and below.</source>
        <translation>Las casillas de los bordes izquierdo y derecho están encajonadas por arriba y por abajo.</translation>
    </message>
    <message>
        <source>The squeezed cells force dominoes that poke inward. Those squeeze the rows between them, and the two fronts march to the middle. All 28 dominoes are forced.</source>
        <translation>Las casillas encajonadas fuerzan dominós que apuntan hacia dentro. Estos encajonan las filas intermedias, y los dos frentes avanzan hasta el centro. Los 28 dominós están forzados.</translation>
    </message>
    <message>
        <source>Any odd size</source>
        <translation>Cualquier tamaño impar</translation>
    </message>
    <message>
        <source>For odd n, block the left end of one row, the right end of the next, and so on. Here is the 5 × 5 board. Find its only tiling.</source>
        <translation>Si n es impar, bloquea el extremo izquierdo de una fila, el derecho de la siguiente, y así sucesivamente. Este es el tablero de 5 × 5. Encuentra su único teselado.</translation>
    </message>
    <message>
        <source>Again, start with the squeezed cells at the sides.</source>
        <translation>Empieza otra vez por las casillas encajonadas de los lados.</translation>
    </message>
    <message>
        <source>The same two fronts march in, now a row out of step. This pattern works for every odd size.</source>
        <translation>Avanzan los mismos dos frentes, ahora desfasados una fila. Este patrón sirve para todos los tamaños impares.</translation>
    </message>
    <message>
        <source>Why n are needed</source>
        <translation>Por qué hacen falta n</translation>
    </message>
    <message>
        <source>Each blocked cell holds a checker. Could fewer than n do? These 5 leave room for a pattern of plus and minus signs, in which the neighbors of every free cell add up to zero. Now suppose a cell has only one free neighbor. What must that neighbor hold?</source>
        <translation>En cada casilla bloqueada hay una ficha. ¿Bastarían menos de n? Estas 5 dejan sitio para un patrón de signos más y menos en el que las vecinas de cada casilla libre suman cero. Supón que una casilla tiene una sola vecina libre. ¿Qué tiene que haber en esa vecina?</translation>
    </message>
    <message>
        <source>A plus</source>
        <translation>Un más</translation>
    </message>
    <message>
        <source>Then a minus would have to cancel it, but there is no other neighbor.</source>
        <translation>Entonces un menos tendría que anularlo, pero no hay otra vecina.</translation>
    </message>
    <message>
        <source>Zero</source>
        <translation>Cero</translation>
    </message>
    <message>
        <source>It is the whole sum, and the sum is zero.</source>
        <translation>Ella sola es toda la suma, y la suma es cero.</translation>
    </message>
    <message>
        <source>It could be anything</source>
        <translation>Cualquier cosa</translation>
    </message>
    <message>
        <source>The neighbors add up to zero, and it is the only one.</source>
        <translation>Las vecinas suman cero, y ella es la única.</translation>
    </message>
    <message>
        <source>Point at a cell to see its neighbors added up. What if the sum has just one term?</source>
        <translation>Señala una casilla para ver la suma de sus vecinas. ¿Y si la suma tiene un solo término?</translation>
    </message>
    <message>
        <source>So every forced domino leaves a pattern behind, and forcing never finishes. The empty board has n patterns, and each checker costs at most one. With fewer than n checkers a pattern is always left, so there is never exactly one tiling.</source>
        <translation>Así, tras cada dominó forzado sigue habiendo un patrón, y la cadena nunca termina. El tablero vacío tiene n patrones, y cada ficha elimina como máximo uno. Con menos de n fichas siempre queda alguno, así que nunca hay exactamente un teselado.</translation>
    </message>
    <message>
        <source>Force it with dominoes</source>
        <translation>Fuérzalo con dominós</translation>
    </message>
    <message>
        <source>No checkers this time. This board has 6,728 tilings. Lay just 3 dominoes, so that the rest can be tiled in only one way.</source>
        <translation>Esta vez, sin fichas. Este tablero tiene 6728 teselados. Coloca solo 3 dominós para que el resto se pueda teselar de una única manera.</translation>
    </message>
    <message>
        <source>Start in a corner, and build a staircase toward the middle.</source>
        <translation>Empieza en una esquina y construye una escalera hacia el centro.</translation>
    </message>
    <message>
        <source>A staircase does it, and fewer dominoes cannot. Each covers two cells, just like two checkers, and this board needs 6 cells covered. So a square takes half as many dominoes as its side is long, as Pachter and Kim first proved.</source>
        <translation>Una escalera lo consigue, y con menos dominós no se puede. Cada uno cubre dos casillas, igual que dos fichas, y aquí hay que cubrir 6. Así, un cuadrado necesita tantos dominós como la mitad de su lado. Lo demostraron Pachter y Kim.</translation>
    </message>
    <message>
        <source>Let it run</source>
        <translation>Déjalo correr</translation>
    </message>
    <message>
        <source>Here is the 30 × 30 board. Just 30 blocked cells, all on the rim, decide where each of its 435 dominoes must go. What do you think the tiling looks like?</source>
        <translation>Este es el tablero de 30 × 30. Solo 30 casillas bloqueadas, todas en el borde, deciden dónde va cada uno de sus 435 dominós. ¿Cómo crees que será el teselado?</translation>
    </message>
    <message>
        <source>The colors show the waves: first the dominoes that are forced at the start, then those that they force, and so on. In a textbook, this board has a unique perfect matching.</source>
        <translation>Los colores muestran las oleadas: primero los dominós forzados desde el principio, luego los que ellos fuerzan, y así sucesivamente. Un libro de texto diría que este tablero tiene un único emparejamiento perfecto.</translation>
    </message>
</context>
<context>
    <name>Lesson: Hall&apos;s condition</name>
    <message>
        <source>Hall&apos;s condition</source>
        <translation>La condición de Hall</translation>
    </message>
    <message>
        <source>The colors are balanced, and still there is no tiling. Find the cells that are to blame.</source>
        <translation>Los colores están equilibrados y aun así no hay teselado. Encuentra las casillas culpables.</translation>
    </message>
    <message>
        <source>Eric W. Weisstein, &quot;Hall&apos;s Theorem&quot;, MathWorld.</source>
        <translation>Eric W. Weisstein, «Hall&apos;s Theorem», MathWorld.</translation>
    </message>
    <message>
        <source>Wikipedia, &quot;Hall&apos;s marriage theorem&quot;: proved by Philip Hall in 1935.</source>
        <translation>Wikipedia, «Hall&apos;s marriage theorem»: demostrado por Philip Hall en 1935.</translation>
    </message>
    <message>
        <source>Balanced colors</source>
        <translation>Colores equilibrados</translation>
    </message>
    <message>
        <source>A tiling needs as many light cells as dark ones. This board has 4 light and 4 dark. Can it be tiled?</source>
        <translation>Un teselado necesita tantas casillas claras como oscuras. Este tablero tiene 4 claras y 4 oscuras. ¿Se puede teselar?</translation>
    </message>
    <message>
        <source>Which partner can the top left cell take? And the bottom left cell?</source>
        <translation>¿Qué pareja puede tener la casilla superior izquierda? ¿Y la inferior izquierda?</translation>
    </message>
    <message>
        <source>The two cells on the left both need the same neighbor, and only one can have it. Balanced colors are needed, but they are not enough.</source>
        <translation>Las dos casillas de la izquierda necesitan la misma vecina, y solo una puede tenerla. El equilibrio de colores es necesario, pero no suficiente.</translation>
    </message>
    <message>
        <source>Too few partners</source>
        <translation>Faltan parejas</translation>
    </message>
    <message>
        <source>Think of a dance where every light cell needs a dark neighbor as its partner. Mark some cells of one color that have fewer free neighbors, all together, than there are marked cells.</source>
        <translation>Imagina un baile en el que cada casilla clara necesita como pareja a una vecina oscura. Marca casillas de un mismo color que, entre todas, tengan menos vecinas libres que casillas marcadas.</translation>
    </message>
    <message>
        <source>Look for cells that have only one free neighbor. Do any of them share it?</source>
        <translation>Busca casillas que tengan una sola vecina libre. ¿Hay algunas que la compartan?</translation>
    </message>
    <message>
        <source>Call such cells crowded. They are a complete proof: anyone can count the cells, count their neighbors, and see that one must go without.</source>
        <translation>Diremos que esas casillas están apiñadas. Son una demostración completa: cualquiera puede contar las casillas, contar sus vecinas y ver que una se queda sin pareja.</translation>
    </message>
    <message>
        <source>Two rooms</source>
        <translation>Dos habitaciones</translation>
    </message>
    <message>
        <source>This board has 10 light and 10 dark cells, and no domino is forced anywhere. Can it be tiled?</source>
        <translation>Este tablero tiene 10 casillas claras y 10 oscuras, y no hay ningún dominó forzado. ¿Se puede teselar?</translation>
    </message>
    <message>
        <source>Count the colors in the left room alone. Could a domino through the door help?</source>
        <translation>Cuenta los colores solo en la habitación izquierda. ¿Ayudaría un dominó que cruzara la puerta?</translation>
    </message>
    <message>
        <source>The left room has 5 light cells but only 4 dark ones. A domino through the door would use up one of the dark ones, which only makes things worse.</source>
        <translation>La habitación izquierda tiene 5 casillas claras, pero solo 4 oscuras. Un dominó que cruzara la puerta gastaría una de las oscuras, lo que empeora las cosas.</translation>
    </message>
    <message>
        <source>Find the crowd</source>
        <translation>Busca las apiñadas</translation>
    </message>
    <message>
        <source>This board is impossible too, though its colors are balanced and nothing is forced. Prove it: mark crowded cells of one color.</source>
        <translation>Este tablero también es imposible, aunque sus colores están equilibrados y no hay nada forzado. Demuéstralo: marca casillas apiñadas de un mismo color.</translation>
    </message>
    <message>
        <source>The wall nearly cuts the board in two. Count the colors on one side, and mark the color that it has too much of.</source>
        <translation>La pared casi corta el tablero en dos. Cuenta los colores de un lado y marca el color que le sobra.</translation>
    </message>
    <message>
        <source>A crowd can be large and spread out. What matters is only that it has fewer neighbors than members.</source>
        <translation>Un grupo apiñado puede ser grande y estar disperso. Solo importa que tenga menos vecinas que miembros.</translation>
    </message>
    <message>
        <source>Set a trap</source>
        <translation>Tiende una trampa</translation>
    </message>
    <message>
        <source>Your turn. Block cells of this 6 × 6 board so that the colors stay balanced, yet no tiling is left.</source>
        <translation>Te toca. Bloquea casillas de este tablero de 6 × 6 de modo que los colores sigan equilibrados, pero no quede ningún teselado.</translation>
    </message>
    <message>
        <source>Shut in a corner cell, or make two cells share their only neighbor. Then balance the colors far away.</source>
        <translation>Encierra una casilla de una esquina, o haz que dos casillas compartan su única vecina. Luego equilibra los colores lejos de allí.</translation>
    </message>
    <message>
        <source>However you hide the trap, it holds a set of crowded cells. Philip Hall proved that every impossible board does.</source>
        <translation>Escondas como escondas la trampa, contiene un grupo de casillas apiñadas. Philip Hall demostró que todo tablero imposible tiene uno.</translation>
    </message>
    <message>
        <source>Getting unstuck</source>
        <translation>Salir del atasco</translation>
    </message>
    <message>
        <source>If no cells are crowded, there is always a tiling. This board has one. Can you find it?</source>
        <translation>Si no hay casillas apiñadas, siempre hay un teselado. Este tablero tiene uno. ¿Lo encuentras?</translation>
    </message>
    <message>
        <source>Begin with the two cells at the bottom.</source>
        <translation>Empieza por las dos casillas de abajo.</translation>
    </message>
    <message>
        <source>A computer lays dominoes carelessly, then repairs. It finds a path between two bare cells that runs over dominoes end to end, and slides them along to fit one more. That is an augmenting path.</source>
        <translation>Una computadora coloca dominós sin cuidado y luego lo arregla. Busca entre dos casillas sin cubrir un camino que recorra dominós de punta a punta, y los desliza para que quepa uno más. Eso es un camino de aumento.</translation>
    </message>
    <message>
        <source>Hall&apos;s theorem</source>
        <translation>El teorema de Hall</translation>
    </message>
    <message>
        <source>The computer searches from a bare cell for such a path, and finds none. What has it found instead?</source>
        <translation>La computadora busca un camino así desde una casilla sin cubrir y no lo encuentra. ¿Qué ha encontrado en su lugar?</translation>
    </message>
    <message>
        <source>Nothing: it should start again</source>
        <translation>Nada: debe empezar de nuevo</translation>
    </message>
    <message>
        <source>Starting again cannot help. Think of the cells that the search did reach.</source>
        <translation>Empezar de nuevo no sirve. Piensa en las casillas a las que sí llegó la búsqueda.</translation>
    </message>
    <message>
        <source>A set of crowded cells</source>
        <translation>Un grupo de casillas apiñadas</translation>
    </message>
    <message>
        <source>The cells of that color which it reached have one neighbor too few.</source>
        <translation>A las casillas de ese color a las que llegó les falta una vecina.</translation>
    </message>
    <message>
        <source>A second tiling</source>
        <translation>Un segundo teselado</translation>
    </message>
    <message>
        <source>There is a bare cell, so it has not even found a first one.</source>
        <translation>Hay una casilla sin cubrir, así que ni siquiera ha encontrado el primero.</translation>
    </message>
    <message>
        <source>Every neighbor that the search met was already taken, by another cell that the search then reached.</source>
        <translation>Cada vecina que encontró la búsqueda ya estaba ocupada por otra casilla, a la que la búsqueda llegó después.</translation>
    </message>
    <message>
        <source>So the search always ends with a tiling or with a crowd. A board can be tiled exactly when no set of cells of one color has too few neighbors. This is Hall&apos;s marriage theorem.</source>
        <translation>Así, la búsqueda siempre acaba en un teselado o en un grupo apiñado. Un tablero se puede teselar si y solo si a ningún grupo de casillas de un color le faltan vecinas. Es el teorema del matrimonio de Hall.</translation>
    </message>
</context>
<context>
    <name>Lesson: Balanced painting</name>
    <message>
        <source>Balanced painting</source>
        <translation>Pintar en equilibrio</translation>
    </message>
    <message>
        <source>Paint dominoes black and white, break a tempting rule, and find the one that works.</source>
        <translation>Pinta dominós de blanco y negro, refuta una regla tentadora y encuentra la que funciona.</translation>
    </message>
    <message>
        <source>Codeforces problem 1863D, &quot;Two-Colored Dominoes&quot;.</source>
        <translation>Codeforces, problema 1863D, «Two-Colored Dominoes».</translation>
    </message>
    <message>
        <source>Half and half</source>
        <translation>Mitad y mitad</translation>
    </message>
    <message>
        <source>Paint one half of each domino white and the other half black. Every row and every column must end up with as many white cells as black ones.</source>
        <translation>Pinta una mitad de cada dominó de blanco y la otra de negro. Cada fila y cada columna debe acabar con tantas casillas blancas como negras.</translation>
    </message>
    <message>
        <source>The numbers in the margins count white minus black. Once all is painted, each must be zero.</source>
        <translation>Los números de los márgenes cuentan blancas menos negras. Con todo pintado, cada uno debe ser cero.</translation>
    </message>
    <message>
        <source>The two upright dominoes point opposite ways, and so do the two flat ones. Each cancels the other.</source>
        <translation>Los dos dominós verticales apuntan en sentidos opuestos, y los dos horizontales también. Cada uno compensa al otro.</translation>
    </message>
    <message>
        <source>A bigger board</source>
        <translation>Un tablero más grande</translation>
    </message>
    <message>
        <source>Here is a board from the contest that this puzzle comes from. Paint it in balance. Empty cells stay empty and do not count.</source>
        <translation>Este tablero es del concurso del que viene el acertijo. Píntalo en equilibrio. Las casillas vacías siguen vacías y no cuentan.</translation>
    </message>
    <message>
        <source>If a row is out of balance, turning a flat domino will not help it. Try an upright one.</source>
        <translation>Si una fila está desequilibrada, dar la vuelta a un dominó horizontal no ayuda. Prueba con uno vertical.</translation>
    </message>
    <message>
        <source>Did you use trial and error? A program needs a rule that works on every board. Let us look for one.</source>
        <translation>¿Lo has hecho por ensayo y error? Un programa necesita una regla que sirva para todos los tableros. Busquemos una.</translation>
    </message>
    <message>
        <source>A tempting rule</source>
        <translation>Una regla tentadora</translation>
    </message>
    <message>
        <source>Here is a rule that someone published. A flat domino starts with white in odd rows, and with black in even rows. An upright one does the same by columns. On this board it balances perfectly. Do you trust it?</source>
        <translation>Alguien publicó esta regla. Un dominó horizontal empieza con blanco en las filas impares y con negro en las pares. Uno vertical hace lo mismo según las columnas. En este tablero el equilibrio es perfecto. ¿Confías en ella?</translation>
    </message>
    <message>
        <source>Break the rule</source>
        <translation>Refuta la regla</translation>
    </message>
    <message>
        <source>One example never proves a rule, but one counterexample destroys it. Lay dominoes so that the board can be painted in balance, but the odd-and-even rule gets it wrong.</source>
        <translation>Un ejemplo nunca demuestra una regla, pero un contraejemplo la destruye. Coloca dominós de modo que el tablero se pueda pintar en equilibrio, pero la regla de pares e impares falle.</translation>
    </message>
    <message>
        <source>Two dominoes are enough. What if there is a gap between them?</source>
        <translation>Bastan dos dominós. ¿Y si hay un hueco entre ellos?</translation>
    </message>
    <message>
        <source>Across a gap, the rule paints two dominoes the same way when they should cancel. Here is a painting of the same board that works.</source>
        <translation>Con un hueco en medio, la regla pinta igual dos dominós que deberían compensarse. Así sí queda bien pintado el mismo tablero.</translation>
    </message>
    <message>
        <source>Who is to blame?</source>
        <translation>¿Quién tiene la culpa?</translation>
    </message>
    <message>
        <source>The rule has failed on this board: look at the columns. In general, which dominoes can put a column out of balance?</source>
        <translation>La regla ha fallado en este tablero: mira las columnas. En general, ¿qué dominós pueden desequilibrar una columna?</translation>
    </message>
    <message>
        <source>Only flat ones</source>
        <translation>Solo los horizontales</translation>
    </message>
    <message>
        <source>A flat domino has just one of its halves in the column.</source>
        <translation>Un dominó horizontal tiene solo una de sus mitades en la columna.</translation>
    </message>
    <message>
        <source>Only upright ones</source>
        <translation>Solo los verticales</translation>
    </message>
    <message>
        <source>An upright domino has both halves in one column: one white, one black.</source>
        <translation>Un dominó vertical tiene sus dos mitades en la misma columna: una blanca y una negra.</translation>
    </message>
    <message>
        <source>Both kinds</source>
        <translation>Los dos tipos</translation>
    </message>
    <message>
        <source>Look at an upright domino. What do its two halves add to its column?</source>
        <translation>Mira un dominó vertical. ¿Qué aportan sus dos mitades a su columna?</translation>
    </message>
    <message>
        <source>Count what one upright domino adds to its column.</source>
        <translation>Cuenta lo que un dominó vertical aporta a su columna.</translation>
    </message>
    <message>
        <source>An upright domino balances its own column, and a flat one its own row. So take the flat dominoes that start in one column, and let them take turns: white first, black first. Do the same for the upright ones in each row.</source>
        <translation>Un dominó vertical se equilibra solo en su columna, y uno horizontal en su fila. Toma entonces los horizontales que empiezan en una columna y haz que se alternen: blanco primero, negro primero. Haz lo mismo con los verticales de cada fila.</translation>
    </message>
    <message>
        <source>Take turns</source>
        <translation>Por turnos</translation>
    </message>
    <message>
        <source>Use that plan on this board. Go row by row through the upright dominoes, then column by column through the flat ones.</source>
        <translation>Usa ese plan en este tablero. Ve fila por fila con los dominós verticales, y luego columna por columna con los horizontales.</translation>
    </message>
    <message>
        <source>Along a row, paint the tops white, black, white, black, whatever gaps lie between them.</source>
        <translation>A lo largo de una fila, pinta las mitades de arriba de blanco, negro, blanco, negro, haya o no huecos entre ellas.</translation>
    </message>
    <message>
        <source>Why does each domino find a partner? The top row has an even number of covered cells, and flat dominoes take them in twos. So an even number of dominoes go down. They take an even number of cells in the next row, and so on down the board.</source>
        <translation>¿Por qué cada dominó encuentra pareja? La fila superior tiene un número par de casillas cubiertas, y los dominós horizontales las ocupan de dos en dos. Así que baja un número par de dominós. Estos ocupan un número par de casillas de la fila siguiente, y así hasta abajo.</translation>
    </message>
    <message>
        <source>An odd group</source>
        <translation>Un grupo impar</translation>
    </message>
    <message>
        <source>Can this board be painted in balance?</source>
        <translation>¿Se puede pintar este tablero en equilibrio?</translation>
    </message>
    <message>
        <source>Sort the flat dominoes into groups, by the column in which they start.</source>
        <translation>Agrupa los dominós horizontales según la columna en la que empiezan.</translation>
    </message>
    <message>
        <source>Column 1 has 3 covered cells, and an odd number cannot be split into two equal halves. For such a board the contest wants the answer -1.</source>
        <translation>La columna 1 tiene 3 casillas cubiertas, y un número impar no se puede partir en dos mitades iguales. Para un tablero así, el concurso pide la respuesta -1.</translation>
    </message>
    <message>
        <source>Prove it impossible</source>
        <translation>Demuestra que es imposible</translation>
    </message>
    <message>
        <source>This board cannot be painted either. Prove it: mark the covered cells of a row or column that can never be in balance.</source>
        <translation>Este tablero tampoco se puede pintar. Demuéstralo: marca las casillas cubiertas de una fila o columna que nunca pueda estar en equilibrio.</translation>
    </message>
    <message>
        <source>Count the covered cells in each row.</source>
        <translation>Cuenta las casillas cubiertas de cada fila.</translation>
    </message>
    <message>
        <source>The first odd group always shows itself as an odd row or column. So every board has either a painting or a one-line proof that there is none. Reasoning about odd and even is called a parity argument.</source>
        <translation>El primer grupo impar siempre se delata como una fila o columna impar. Así, todo tablero se puede pintar o tiene una demostración de una línea de que no. Razonar con pares e impares se llama argumento de paridad.</translation>
    </message>
</context>
<context>
    <name>Lesson: The block castle</name>
    <message>
        <source>The block castle</source>
        <translation>El castillo de bloques</translation>
    </message>
    <message>
        <source>Build one castle from every pair of colors, and keep each color in one piece.</source>
        <translation>Construye un castillo con todos los pares de colores, de modo que cada color quede de una pieza.</translation>
    </message>
    <message>
        <source>Codeforces gym 102431, problem I, &quot;Mr. Panda and Blocks&quot;.</source>
        <translation>Codeforces gym 102431, problema I, «Mr. Panda and Blocks».</translation>
    </message>
    <message>
        <source>A block for every pair</source>
        <translation>Un bloque por cada par</translation>
    </message>
    <message>
        <source>A block is two cubes glued together. There is one block for every pair of colors, and one for each color paired with itself. The triangle has a tile for each block. How many blocks are there with 4 colors?</source>
        <translation>Un bloque son dos cubos pegados. Hay un bloque por cada par de colores, y uno por cada color emparejado consigo mismo. El triángulo tiene un cuadro por cada bloque. ¿Cuántos bloques hay con 4 colores?</translation>
    </message>
    <message>
        <source>Count the tiles row by row. Each row pairs one color with the colors before it, and with itself.</source>
        <translation>Cuenta los cuadros fila por fila. Cada fila empareja un color con los anteriores y consigo mismo.</translation>
    </message>
    <message>
        <source>Each new color adds a longer row to the triangle of pairs: 1 + 2 + 3 + 4 = 10. Such sums are called triangular numbers.</source>
        <translation>Cada color nuevo añade una fila más larga al triángulo de pares: 1 + 2 + 3 + 4 = 10. Estas sumas se llaman números triangulares.</translation>
    </message>
    <message>
        <source>The challenge</source>
        <translation>El reto</translation>
    </message>
    <message>
        <source>The aim is one castle of all the blocks, in which the cubes of each color also hang together, face to face. First see what you have to work with. With 5 colors, how many cubes of each color are there?</source>
        <translation>El objetivo es un solo castillo con todos los bloques, en el que además los cubos de cada color queden unidos cara con cara. Mira primero con qué cuentas. Con 5 colores, ¿cuántos cubos hay de cada color?</translation>
    </message>
    <message>
        <source>Pick a color, and find every pair in the triangle that holds it. One of them holds it twice.</source>
        <translation>Elige un color y busca en el triángulo todos los pares que lo tienen. Uno de ellos lo tiene dos veces.</translation>
    </message>
    <message>
        <source>A color has a cube in its block with each of the 4 others, and both cubes of its own block: 6 cubes. Each is glued to something else, yet they must all touch.</source>
        <translation>Un color tiene un cubo en su bloque con cada uno de los otros 4, y los dos cubos de su propio bloque: 6 cubos. Cada uno va pegado a otra cosa y, aun así, todos deben tocarse.</translation>
    </message>
    <message>
        <source>Build it yourself</source>
        <translation>Constrúyelo tú</translation>
    </message>
    <message>
        <source>Try it with 3 colors. Pick a pair from the triangle, and place its block. You can lift a block again if it is in the way. Use every block, and keep each color in one piece.</source>
        <translation>Inténtalo con 3 colores. Elige un par del triángulo y coloca su bloque. Si un bloque estorba, puedes quitarlo. Usa todos los bloques y deja cada color de una pieza.</translation>
    </message>
    <message>
        <source>Start with the blocks that have two colors, and let like colors touch. The double blocks then fit almost anywhere.</source>
        <translation>Empieza por los bloques de dos colores y haz que se toquen los colores iguales. Luego los bloques dobles caben casi en cualquier sitio.</translation>
    </message>
    <message>
        <source>Many castles work. With more colors, trying by hand gets hard, since every color must meet every other. What we need is a plan that works for any number.</source>
        <translation>Sirven muchos castillos. Con más colores, probar a mano se complica, porque cada color debe encontrarse con todos los demás. Necesitamos un plan que funcione con cualquier número.</translation>
    </message>
    <message>
        <source>One layer at a time</source>
        <translation>Capa por capa</translation>
    </message>
    <message>
        <source>Here is such a plan. It goes in layers from the ground up, starting with the last color. Compare each layer with the triangle of pairs. Which blocks go into the next layer?</source>
        <translation>Aquí tienes un plan así. Va por capas desde el suelo, empezando por el último color. Compara cada capa con el triángulo de pares. ¿Qué bloques van en la capa siguiente?</translation>
    </message>
    <message>
        <source>All that are left of the highest color</source>
        <translation>Todos los que quedan del color más alto</translation>
    </message>
    <message>
        <source>Each layer uses up one color, paired with itself and all lower colors.</source>
        <translation>Cada capa agota un color, emparejado consigo mismo y con todos los colores menores.</translation>
    </message>
    <message>
        <source>Only the block with that color twice</source>
        <translation>Solo el bloque que repite ese color</translation>
    </message>
    <message>
        <source>That one belongs there, but look how long the top layer is.</source>
        <translation>Ese va ahí, pero mira lo larga que es la capa de arriba.</translation>
    </message>
    <message>
        <source>All that are left of the first color</source>
        <translation>Todos los que quedan del primer color</translation>
    </message>
    <message>
        <source>Each layer has just one of those, at its end.</source>
        <translation>Cada capa tiene solo uno de esos, en un extremo.</translation>
    </message>
    <message>
        <source>Turn the castle round, and look at the back of each layer.</source>
        <translation>Gira el castillo y mira la parte de atrás de cada capa.</translation>
    </message>
    <message>
        <source>In each layer, all cubes at the back have one color, so they form a row. At the front, each color lands on itself, so it grows a column.</source>
        <translation>En cada capa, todos los cubos de atrás son de un color, así que forman una fila. Por delante, cada color cae sobre sí mismo, así que forma una columna.</translation>
    </message>
    <message>
        <source>Follow one color</source>
        <translation>Sigue un color</translation>
    </message>
    <message>
        <source>Turn the castle and follow a color from the middle of the triangle. It shows on the front and on the back. If all other cubes were glass, what shape would you see?</source>
        <translation>Gira el castillo y sigue un color del centro del triángulo. Se ve por delante y por detrás. Si los demás cubos fueran de cristal, ¿qué forma verías?</translation>
    </message>
    <message>
        <source>A straight line</source>
        <translation>Una línea recta</translation>
    </message>
    <message>
        <source>That is what one side shows. Turn the castle to see the other.</source>
        <translation>Eso es lo que se ve por un lado. Gira el castillo para ver el otro.</translation>
    </message>
    <message>
        <source>An L</source>
        <translation>Una L</translation>
    </message>
    <message>
        <source>A row at the back, and a column at the front.</source>
        <translation>Una fila por detrás y una columna por delante.</translation>
    </message>
    <message>
        <source>A staircase</source>
        <translation>Una escalera</translation>
    </message>
    <message>
        <source>The whole castle is a staircase, but each color is simpler.</source>
        <translation>El castillo entero es una escalera, pero cada color es más sencillo.</translation>
    </message>
    <message>
        <source>Look at the front first, then at the back.</source>
        <translation>Mira primero por delante y luego por detrás.</translation>
    </message>
    <message>
        <source>With earlier colors it forms a row at the back. With later colors it forms a column at the front. Its pairs make the same L in the triangle: the castle is the triangle, stood on end.</source>
        <translation>Con los colores anteriores forma una fila por detrás. Con los posteriores, una columna por delante. Sus pares forman la misma L en el triángulo: el castillo es el triángulo puesto de pie.</translation>
    </message>
    <message>
        <source>The hinge</source>
        <translation>La bisagra</translation>
    </message>
    <message>
        <source>The row is at the back and the column at the front. Something must join them, or the color would be in two pieces. Which block does it?</source>
        <translation>La fila está detrás y la columna delante. Algo tiene que unirlas, o el color quedaría en dos trozos. ¿Qué bloque lo hace?</translation>
    </message>
    <message>
        <source>Its block with the first color</source>
        <translation>Su bloque con el primer color</translation>
    </message>
    <message>
        <source>That block is at the far end of the row.</source>
        <translation>Ese bloque está en el otro extremo de la fila.</translation>
    </message>
    <message>
        <source>Its block with itself</source>
        <translation>Su bloque consigo mismo</translation>
    </message>
    <message>
        <source>Both cubes have this color: one ends the row, the other tops the column.</source>
        <translation>Los dos cubos son de este color: uno termina la fila y el otro corona la columna.</translation>
    </message>
    <message>
        <source>Its block with the last color</source>
        <translation>Su bloque con el último color</translation>
    </message>
    <message>
        <source>That block is at the foot of the column.</source>
        <translation>Ese bloque está al pie de la columna.</translation>
    </message>
    <message>
        <source>Only one block has this color at the front and at the back.</source>
        <translation>Solo un bloque tiene este color por delante y por detrás.</translation>
    </message>
    <message>
        <source>The double block is the corner of the L. So every color is in one piece. Any two colors share a block, so the whole castle is in one piece too.</source>
        <translation>El bloque doble es la esquina de la L. Así, cada color es de una pieza. Dos colores cualesquiera comparten un bloque, así que todo el castillo es también de una pieza.</translation>
    </message>
    <message>
        <source>As large as you like</source>
        <translation>Tan grande como quieras</translation>
    </message>
    <message>
        <source>Nothing in the plan depends on the number of colors. How many blocks does the castle with 20 colors have?</source>
        <translation>Nada del plan depende del número de colores. ¿Cuántos bloques tiene el castillo de 20 colores?</translation>
    </message>
    <message>
        <source>Two such triangles fit together into a rectangle that is one longer than it is wide.</source>
        <translation>Dos triángulos así forman un rectángulo cuyo largo es uno más que su ancho.</translation>
    </message>
    <message>
        <source>It has 20 × 21 ÷ 2 = 210 blocks. We have shown that a castle exists for every number of colors, by saying how to build it. That is a constructive proof.</source>
        <translation>Tiene 20 × 21 ÷ 2 = 210 bloques. Hemos demostrado que existe un castillo para cualquier número de colores diciendo cómo construirlo. Eso es una demostración constructiva.</translation>
    </message>
</context>
<context>
    <name>Lesson: Counting tilings</name>
    <message>
        <source>Counting tilings</source>
        <translation>Contar teselados</translation>
    </message>
    <message>
        <source>Count tilings without drawing them all, and meet the Fibonacci numbers.</source>
        <translation>Cuenta teselados sin dibujarlos todos y conoce los números de Fibonacci.</translation>
    </message>
    <message>
        <source>Wikipedia, &quot;Domino tiling&quot;: the count for rectangles, by Kasteleyn and by Temperley and Fisher.</source>
        <translation>Wikipedia, «Domino tiling»: el recuento para rectángulos, de Kasteleyn y de Temperley y Fisher.</translation>
    </message>
    <message>
        <source>Start small</source>
        <translation>Empieza por lo pequeño</translation>
    </message>
    <message>
        <source>In how many ways can dominoes tile this 2 × 3 board? Mirror images count as different.</source>
        <translation>¿De cuántas maneras se puede teselar con dominós este tablero de 2 × 3? Los reflejos cuentan como distintos.</translation>
    </message>
    <message>
        <source>All three can stand upright. What if two of them lie flat?</source>
        <translation>Los tres pueden ir verticales. ¿Y si dos van horizontales?</translation>
    </message>
    <message>
        <source>There are 3 tilings. Notice that flat dominoes always come in pairs, one exactly above the other.</source>
        <translation>Hay 3 teselados. Fíjate en que los dominós horizontales van siempre por parejas, uno justo encima del otro.</translation>
    </message>
    <message>
        <source>One column more</source>
        <translation>Una columna más</translation>
    </message>
    <message>
        <source>The strips so far have 1, 2 and 3 tilings. So how many does the 2 × 4 strip have? Check before you answer!</source>
        <translation>Las franjas vistas hasta ahora tienen 1, 2 y 3 teselados. ¿Cuántos tiene entonces la de 2 × 4? ¡Compruébalo antes de responder!</translation>
    </message>
    <message>
        <source>Count the tilings with no flat pair, with one, and with two.</source>
        <translation>Cuenta los teselados sin ninguna pareja horizontal, con una y con dos.</translation>
    </message>
    <message>
        <source>There are 5 tilings. A pattern that you have only guessed can let you down. We need a reason.</source>
        <translation>Hay 5 teselados. Un patrón que solo has adivinado puede fallarte. Necesitamos una razón.</translation>
    </message>
    <message>
        <source>Split on the first domino</source>
        <translation>Separa por el primer dominó</translation>
    </message>
    <message>
        <source>Here are all tilings of the 2 × 5 strip, in two groups, by the domino in the top left corner. Look at those that start with an upright domino. What do you see to the right of it?</source>
        <translation>Aquí están todos los teselados de la franja de 2 × 5, en dos grupos según el dominó de la esquina superior izquierda. Mira los que empiezan con un dominó vertical. ¿Qué ves a su derecha?</translation>
    </message>
    <message>
        <source>Every tiling of a strip one column shorter</source>
        <translation>Todos los teselados de una franja con una columna menos</translation>
    </message>
    <message>
        <source>Each of them appears exactly once.</source>
        <translation>Cada uno aparece exactamente una vez.</translation>
    </message>
    <message>
        <source>Every tiling of a strip two columns shorter</source>
        <translation>Todos los teselados de una franja con dos columnas menos</translation>
    </message>
    <message>
        <source>That is the other group, where a flat pair fills two columns.</source>
        <translation>Ese es el otro grupo, donde una pareja horizontal llena dos columnas.</translation>
    </message>
    <message>
        <source>Nothing that we have seen before</source>
        <translation>Nada que hayamos visto antes</translation>
    </message>
    <message>
        <source>Cover the first column with your hand, and think of the last page.</source>
        <translation>Tapa la primera columna con la mano y piensa en la página anterior.</translation>
    </message>
    <message>
        <source>Cover the first column with your hand.</source>
        <translation>Tapa la primera columna con la mano.</translation>
    </message>
    <message>
        <source>An upright start leaves a strip with 5 tilings. A flat start forces a second flat domino, and leaves a strip with 3. Every tiling starts one way or the other, so there are 5 + 3 = 8.</source>
        <translation>Un comienzo vertical deja una franja con 5 teselados. Uno horizontal fuerza un segundo dominó horizontal y deja una franja con 3. Todo teselado empieza de una forma o de la otra, así que hay 5 + 3 = 8.</translation>
    </message>
    <message>
        <source>No more drawing</source>
        <translation>Sin dibujar más</translation>
    </message>
    <message>
        <source>Use the same split on the 2 × 6 strip. How many tilings does it have?</source>
        <translation>Separa del mismo modo en la franja de 2 × 6. ¿Cuántos teselados tiene?</translation>
    </message>
    <message>
        <source>Add the counts of the two strips before it.</source>
        <translation>Suma los resultados de las dos franjas anteriores.</translation>
    </message>
    <message>
        <source>8 + 5 = 13. Each count is the sum of the two before it. A rule like this is called a recurrence, and these are the Fibonacci numbers.</source>
        <translation>8 + 5 = 13. Cada resultado es la suma de los dos anteriores. Una regla así se llama recurrencia, y estos son los números de Fibonacci.</translation>
    </message>
    <message>
        <source>Run ahead</source>
        <translation>Adelántate</translation>
    </message>
    <message>
        <source>You know 1, 2, 3, 5, 8, 13. How many tilings does the 2 × 10 strip have?</source>
        <translation>Ya conoces 1, 2, 3, 5, 8, 13. ¿Cuántos teselados tiene la franja de 2 × 10?</translation>
    </message>
    <message>
        <source>Four more additions will get you there.</source>
        <translation>Con cuatro sumas más llegas.</translation>
    </message>
    <message>
        <source>The counts go on 21, 34, 55, 89. Four additions were a good deal quicker than drawing them.</source>
        <translation>La sucesión sigue con 21, 34, 55, 89. Cuatro sumas han sido mucho más rápidas que dibujarlos.</translation>
    </message>
    <message>
        <source>Longer pieces</source>
        <translation>Piezas más largas</translation>
    </message>
    <message>
        <source>Now the strip has three rows, and the pieces are straight trominoes. Split on the top left cell as before. Which numbers belong in the boxes? Give them in order, with commas between them.</source>
        <translation>Ahora la franja tiene tres filas y las piezas son trominós rectos. Separa como antes, según la casilla superior izquierda. ¿Qué números van en los recuadros? Escríbelos en orden, separados por comas.</translation>
    </message>
    <message>
        <source>A flat tromino forces two more below it. How many columns do they fill?</source>
        <translation>Un trominó horizontal fuerza otros dos debajo. ¿Cuántas columnas llenan?</translation>
    </message>
    <message>
        <source>An upright start fills one column, and a flat start fills three. No start fills just two, so the middle box holds a zero.</source>
        <translation>Un comienzo vertical llena una columna, y uno horizontal llena tres. Ninguno llena solo dos, así que en el recuadro central va un cero.</translation>
    </message>
    <message>
        <source>A ragged end</source>
        <translation>Un extremo irregular</translation>
    </message>
    <message>
        <source>Back to dominoes, on three rows. Here a start can leave an end that is not straight, and that needs a count of its own. Or can you see a rule in the table? Give the next value.</source>
        <translation>Volvemos a los dominós, con tres filas. Aquí un comienzo puede dejar un extremo que no es recto, y que necesita su propio recuento. ¿O ves una regla en la tabla? Escribe el valor siguiente.</translation>
    </message>
    <message>
        <source>Take a value four times. How far is that from the next one?</source>
        <translation>Multiplica un valor por cuatro. ¿A cuánto queda del siguiente?</translation>
    </message>
    <message>
        <source>The ragged end gets a letter and an equation of its own. Together the two equations give the rule: four times 153, less 41, is 571.</source>
        <translation>El extremo irregular recibe su propia letra y su propia ecuación. Juntas, las dos ecuaciones dan la regla: cuatro por 153, menos 41, es 571.</translation>
    </message>
    <message>
        <source>A square</source>
        <translation>Un cuadrado</translation>
    </message>
    <message>
        <source>Wider boards are harder, but splitting still helps. Exactly 18 tilings of the 4 × 4 board have a flat domino in the top left corner. How many tilings are there in all?</source>
        <translation>Los tableros más anchos son más difíciles, pero separar sigue ayudando. Exactamente 18 teselados del tablero de 4 × 4 tienen un dominó horizontal en la esquina superior izquierda. ¿Cuántos teselados hay en total?</translation>
    </message>
    <message>
        <source>Mirror the board in the diagonal through that corner. What happens to the flat domino?</source>
        <translation>Refleja el tablero en la diagonal que pasa por esa esquina. ¿Qué le pasa al dominó horizontal?</translation>
    </message>
    <message>
        <source>The mirror turns each tiling with a flat start into one with an upright start, and back. So the two groups are equally large: 18 + 18 = 36.</source>
        <translation>El reflejo convierte cada teselado de comienzo horizontal en uno de comienzo vertical, y al revés. Así que los dos grupos son igual de grandes: 18 + 18 = 36.</translation>
    </message>
    <message>
        <source>The chessboard</source>
        <translation>El tablero de ajedrez</translation>
    </message>
    <message>
        <source>The 6 × 6 board has 6,728 tilings. Now guess: how many does the 8 × 8 board have?</source>
        <translation>El tablero de 6 × 6 tiene 6728 teselados. Ahora adivina: ¿cuántos tiene el de 8 × 8?</translation>
    </message>
    <message>
        <source>About 100,000</source>
        <translation>Unos 100&#xa0;000</translation>
    </message>
    <message>
        <source>Far more. Counts multiply as a board grows.</source>
        <translation>Muchos más. Los resultados se multiplican al crecer el tablero.</translation>
    </message>
    <message>
        <source>About 13 million</source>
        <translation>Unos 13 millones</translation>
    </message>
    <message>
        <source>Each new patch of board multiplies the count.</source>
        <translation>Cada trozo nuevo de tablero multiplica el resultado.</translation>
    </message>
    <message>
        <source>About 5 billion</source>
        <translation>Unos 5000 millones</translation>
    </message>
    <message>
        <source>Not that many, though the next even square has far more.</source>
        <translation>No tantos, aunque el siguiente cuadrado par tiene muchos más.</translation>
    </message>
    <message>
        <source>Just cutting the board into four small squares, and tiling each, already gives over a million.</source>
        <translation>Solo con cortar el tablero en cuatro cuadrados pequeños y teselar cada uno ya sale más de un millón.</translation>
    </message>
    <message>
        <source>Exactly 12,988,816, and this is one of them. Nobody drew them all. The physicists Kasteleyn, Temperley and Fisher found how to get the number from one determinant, and this program counts the same way.</source>
        <translation>Exactamente 12&#xa0;988&#xa0;816, y este es uno de ellos. Nadie los dibujó todos. Los físicos Kasteleyn, Temperley y Fisher descubrieron cómo obtener el número con un solo determinante, y este programa cuenta igual.</translation>
    </message>
</context>
<context>
    <name>Lesson: Flips and heights</name>
    <message>
        <source>Flips and heights</source>
        <translation>Giros y alturas</translation>
    </message>
    <message>
        <source>Turn one tiling into another, two dominoes at a time, and see the landscape that a tiling hides.</source>
        <translation>Convierte un teselado en otro, de dos en dos dominós, y descubre el paisaje que esconde un teselado.</translation>
    </message>
    <message>
        <source>Wikipedia, &quot;Domino tiling&quot;: height functions, after William Thurston (1990).</source>
        <translation>Wikipedia, «Domino tiling»: funciones de altura, según William Thurston (1990).</translation>
    </message>
    <message>
        <source>The flip</source>
        <translation>El giro</translation>
    </message>
    <message>
        <source>Two dominoes side by side fill a little square. Click it, and they make a quarter turn. That is a flip. Use flips to stand every domino upright.</source>
        <translation>Dos dominós, uno junto al otro, llenan un cuadradito. Haz clic en él y darán un cuarto de vuelta. Eso es un giro. Usa giros para poner verticales todos los dominós.</translation>
    </message>
    <message>
        <source>Click the middle of a square that two dominoes fill.</source>
        <translation>Haz clic en el centro de un cuadrado formado por dos dominós.</translation>
    </message>
    <message>
        <source>A flip turns one tiling into another, and leaves all other dominoes alone. It is the smallest change that a tiling can make.</source>
        <translation>Un giro convierte un teselado en otro sin tocar los demás dominós. Es el cambio más pequeño que admite un teselado.</translation>
    </message>
    <message>
        <source>Spot the flips</source>
        <translation>Encuentra los giros</translation>
    </message>
    <message>
        <source>How many different flips can you make in this tiling, as your first move?</source>
        <translation>¿Cuántos giros distintos puedes hacer en este teselado como primera jugada?</translation>
    </message>
    <message>
        <source>Look for two dominoes that share a whole long side.</source>
        <translation>Busca dos dominós que compartan todo un lado largo.</translation>
    </message>
    <message>
        <source>There are 3 flips to choose from. Making one can open up new flips, and close others.</source>
        <translation>Hay 3 giros para elegir. Hacer uno puede abrir giros nuevos y cerrar otros.</translation>
    </message>
    <message>
        <source>Comb it flat</source>
        <translation>Péinalo</translation>
    </message>
    <message>
        <source>Can flips untangle this one? Make every domino lie flat.</source>
        <translation>¿Se puede desenredar este con giros? Pon horizontales todos los dominós.</translation>
    </message>
    <message>
        <source>Start in the middle. You may have to stand some dominoes up before others can lie down.</source>
        <translation>Empieza por el centro. Quizá tengas que poner verticales algunos dominós antes de poder tumbar otros.</translation>
    </message>
    <message>
        <source>It worked, and it always does: on a board without holes, flips lead from any tiling to any other. To see why, we need a third dimension.</source>
        <translation>Ha funcionado, y funciona siempre: en un tablero sin agujeros, los giros llevan de cualquier teselado a cualquier otro. Para ver por qué, necesitamos una tercera dimensión.</translation>
    </message>
    <message>
        <source>Heights</source>
        <translation>Alturas</translation>
    </message>
    <message>
        <source>Walk along the edges of the dominoes. Go up one step when a dark cell, shown by a dark patch, is on your left, and down one step when a light one is. Every corner gets a height. Try a flip: what happens to the heights?</source>
        <translation>Camina por los bordes de los dominós. Sube un escalón si a tu izquierda hay una casilla oscura, señalada con una mancha oscura, y baja uno si es clara. Cada vértice recibe una altura. Prueba un giro: ¿qué pasa con las alturas?</translation>
    </message>
    <message>
        <source>They all change</source>
        <translation>Cambian todas</translation>
    </message>
    <message>
        <source>Watch the numbers on the rim while you flip.</source>
        <translation>Mira los números del borde mientras giras.</translation>
    </message>
    <message>
        <source>Only one changes</source>
        <translation>Solo cambia una</translation>
    </message>
    <message>
        <source>The corner in the middle of the flipped square, and no other.</source>
        <translation>La del vértice central del cuadrado girado, y ninguna más.</translation>
    </message>
    <message>
        <source>None changes</source>
        <translation>No cambia ninguna</translation>
    </message>
    <message>
        <source>Watch the middle of the square that you flip.</source>
        <translation>Mira el centro del cuadrado que giras.</translation>
    </message>
    <message>
        <source>Keep your eye on the middle of the square.</source>
        <translation>No pierdas de vista el centro del cuadrado.</translation>
    </message>
    <message>
        <source>A flip moves one corner up or down by 4. So a tiling is a landscape, with its rim nailed down, and a flip turns a dip into a peak or a peak into a dip.</source>
        <translation>Un giro sube o baja un vértice 4 unidades. Así, un teselado es un paisaje con el borde clavado, y un giro convierte un hoyo en un pico o un pico en un hoyo.</translation>
    </message>
    <message>
        <source>Climb</source>
        <translation>A escalar</translation>
    </message>
    <message>
        <source>This is the lowest tiling of the 4 × 4 board. Make only flips that raise a corner, until none is left. Count your flips as you go.</source>
        <translation>Este es el teselado más bajo del tablero de 4 × 4. Haz solo giros que suban un vértice, hasta que no quede ninguno. Ve contando tus giros.</translation>
    </message>
    <message>
        <source>Flip wherever a corner is lower than the four around it.</source>
        <translation>Gira donde un vértice esté más bajo que los cuatro que lo rodean.</translation>
    </message>
    <message>
        <source>Whichever way you climb, you reach this same summit. So to get from any tiling to any other, climb to the top, and go down the other&apos;s path. This idea is William Thurston&apos;s.</source>
        <translation>Subas por donde subas, llegas a esta misma cima. Así, para ir de un teselado a cualquier otro, sube a la cima y baja por el camino del otro. La idea es de William Thurston.</translation>
    </message>
    <message>
        <source>From valley to summit</source>
        <translation>Del valle a la cima</translation>
    </message>
    <message>
        <source>Here is the lowest tiling again, as a landscape. What is the smallest number of flips that turns it into the highest?</source>
        <translation>Este es otra vez el teselado más bajo, como paisaje. ¿Cuál es el menor número de giros que lo convierte en el más alto?</translation>
    </message>
    <message>
        <source>Each inner corner must rise once, and the center twice.</source>
        <translation>Cada vértice interior debe subir una vez, y el central dos.</translation>
    </message>
    <message>
        <source>It takes 10 flips. Each flip adds the same lump to the landscape, so every climb that never goes down is equally long.</source>
        <translation>Hacen falta 10 giros. Cada giro añade al paisaje el mismo bulto, así que todas las subidas que nunca bajan son igual de largas.</translation>
    </message>
    <message>
        <source>The ring</source>
        <translation>El anillo</translation>
    </message>
    <message>
        <source>This board has a hole. How many flips can you make here?</source>
        <translation>Este tablero tiene un agujero. ¿Cuántos giros puedes hacer aquí?</translation>
    </message>
    <message>
        <source>A flip needs a square of four cells with no hole in it.</source>
        <translation>Un giro necesita un cuadrado de cuatro casillas sin agujero.</translation>
    </message>
    <message>
        <source>None. If flips led to every tiling, this would have to be the only one. Is it?</source>
        <translation>Ninguno. Si los giros llevaran a todos los teselados, este tendría que ser el único. ¿Lo es?</translation>
    </message>
    <message>
        <source>Around the hole</source>
        <translation>Alrededor del agujero</translation>
    </message>
    <message>
        <source>Here is the same ring, empty. How many tilings does it have?</source>
        <translation>Este es el mismo anillo, vacío. ¿Cuántos teselados tiene?</translation>
    </message>
    <message>
        <source>The top left cell has two neighbors. Try each.</source>
        <translation>La casilla superior izquierda tiene dos vecinas. Prueba con cada una.</translation>
    </message>
    <message>
        <source>There are 2 tilings, and no flip joins them: all the dominoes must slide round together. Heights fail here too. Walk once around the hole and you come back higher or lower, as on a spiral staircase.</source>
        <translation>Hay 2 teselados y ningún giro los une: todos los dominós tienen que deslizarse a la vez. Aquí fallan también las alturas. Da una vuelta al agujero y volverás más arriba o más abajo, como en una escalera de caracol.</translation>
    </message>
</context>
<context>
    <name>Lesson: The arctic circle</name>
    <message>
        <source>The arctic circle</source>
        <translation>El círculo ártico</translation>
    </message>
    <message>
        <source>Tile a diamond by tossing coins, and a circle appears that nobody drew.</source>
        <translation>Tesela un diamante lanzando monedas y aparecerá un círculo que nadie dibujó.</translation>
    </message>
    <message>
        <source>William Jockusch, James Propp and Peter Shor, &quot;Random Domino Tilings and the Arctic Circle Theorem&quot;, arXiv:math/9801068.</source>
        <translation>William Jockusch, James Propp y Peter Shor, «Random Domino Tilings and the Arctic Circle Theorem», arXiv:math/9801068.</translation>
    </message>
    <message>
        <source>&quot;Random circular mazes&quot;, Complex Projective 4-Space, 2014: domino shuffling, step by step.</source>
        <translation>«Random circular mazes», Complex Projective 4-Space, 2014: el barajado de dominós, paso a paso.</translation>
    </message>
    <message>
        <source>The Aztec diamond</source>
        <translation>El diamante azteca</translation>
    </message>
    <message>
        <source>This staircase shape is an Aztec diamond. The smallest one is a square of four cells, with 2 tilings. This is the next. How many tilings does it have?</source>
        <translation>Esta figura escalonada es un diamante azteca. El más pequeño es un cuadrado de cuatro casillas, con 2 teselados. Este es el siguiente. ¿Cuántos teselados tiene?</translation>
    </message>
    <message>
        <source>Either one flat domino covers the top two cells, or two upright ones do.</source>
        <translation>Las dos casillas de arriba las cubre un dominó horizontal, o bien dos verticales.</translation>
    </message>
    <message>
        <source>There are 8 tilings. Most have a flat domino at the top, and most have an upright one at the left. Keep that in mind.</source>
        <translation>Hay 8 teselados. La mayoría tiene un dominó horizontal arriba, y la mayoría tiene uno vertical a la izquierda. Recuérdalo.</translation>
    </message>
    <message>
        <source>A tidy pattern</source>
        <translation>Un patrón muy limpio</translation>
    </message>
    <message>
        <source>The first three diamonds have 2, 8 and 64 tilings. This is the fourth. Spot the pattern: how many does it have?</source>
        <translation>Los tres primeros diamantes tienen 2, 8 y 64 teselados. Este es el cuarto. Descubre el patrón: ¿cuántos tiene?</translation>
    </message>
    <message>
        <source>What is each count multiplied by to give the next?</source>
        <translation>¿Por cuánto se multiplica cada resultado para obtener el siguiente?</translation>
    </message>
    <message>
        <source>The factor doubles each time: 64 × 16 = 1,024. The count is always a power of two, as if each tiling came from a row of coin tosses.</source>
        <translation>El factor se duplica cada vez: 64 × 16 = 1024. El resultado es siempre una potencia de dos, como si cada teselado saliera de lanzar una serie de monedas.</translation>
    </message>
    <message>
        <source>A random square</source>
        <translation>Un cuadrado al azar</translation>
    </message>
    <message>
        <source>Imagine all tilings of a board in a hat, and draw one. Here is such a random tiling of a 40 × 40 square. The four colors tell flat from upright, and which end of a domino lies on a dark cell. It is a jumble from wall to wall.</source>
        <translation>Imagina todos los teselados de un tablero en un sombrero y saca uno. Este es un teselado al azar de un cuadrado de 40 × 40. Los cuatro colores distinguen horizontal de vertical, y qué extremo del dominó está en una casilla oscura. Es un revoltijo de lado a lado.</translation>
    </message>
    <message>
        <source>Make a guess</source>
        <translation>Haz una apuesta</translation>
    </message>
    <message>
        <source>Now draw from the hat of a large Aztec diamond. Every tiling is equally likely. What will you see?</source>
        <translation>Saca ahora uno del sombrero de un diamante azteca grande. Todos los teselados son igual de probables. ¿Qué verás?</translation>
    </message>
    <message>
        <source>A jumble everywhere, like the square</source>
        <translation>Un revoltijo por todas partes, como en el cuadrado</translation>
    </message>
    <message>
        <source>Most people guess that. But how free is a cell at a tip?</source>
        <translation>Casi todo el mundo dice eso. Pero ¿cuánta libertad tiene una casilla de una punta?</translation>
    </message>
    <message>
        <source>Neat brickwork everywhere</source>
        <translation>Un muro de ladrillos ordenado por todas partes</translation>
    </message>
    <message>
        <source>There are such tilings, but very few.</source>
        <translation>Hay teselados así, pero muy pocos.</translation>
    </message>
    <message>
        <source>Neat corners and a jumbled middle</source>
        <translation>Esquinas ordenadas y un centro revuelto</translation>
    </message>
    <message>
        <source>And look at the shape of the border between them.</source>
        <translation>Y fíjate en la forma de la frontera que los separa.</translation>
    </message>
    <message>
        <source>Think back to the top of the small diamond.</source>
        <translation>Acuérdate de la parte de arriba del diamante pequeño.</translation>
    </message>
    <message>
        <source>The four corners are frozen into plain brickwork, and the middle is a jumble. Nobody arranged this. Nearly all tilings in the hat look that way.</source>
        <translation>Las cuatro esquinas están congeladas como muros de ladrillos, y el centro es un revoltijo. Nadie lo ha dispuesto así. Casi todos los teselados del sombrero tienen ese aspecto.</translation>
    </message>
    <message>
        <source>Why corners freeze</source>
        <translation>Por qué se congelan las esquinas</translation>
    </message>
    <message>
        <source>Let us defy the brickwork: an upright domino stands at the top of this diamond. Lay a domino that it forces, and go on as far as you like.</source>
        <translation>Desafiemos al muro: en lo alto de este diamante hay un dominó vertical. Coloca un dominó que quede forzado por él y sigue hasta donde quieras.</translation>
    </message>
    <message>
        <source>Look at the cell beside it, at the very top.</source>
        <translation>Mira la casilla que tiene al lado, arriba del todo.</translation>
    </message>
    <message>
        <source>One upright domino sets off an avalanche down both slopes. Only 64 of the 1,024 tilings survive it. With each larger diamond that share is halved, so the top is almost always flat.</source>
        <translation>Un solo dominó vertical desata una avalancha por las dos laderas. Solo sobreviven 64 de los 1024 teselados. Con cada diamante mayor esa proporción se reduce a la mitad, así que arriba casi siempre hay uno horizontal.</translation>
    </message>
    <message>
        <source>The odds</source>
        <translation>Las probabilidades</translation>
    </message>
    <message>
        <source>The colors show how sure each cell is of its partner in a random tiling. Near the tips, one domino is almost certain. What about a cell at the very center?</source>
        <translation>Los colores muestran lo segura que está cada casilla de su pareja en un teselado al azar. Cerca de las puntas, un dominó es casi seguro. ¿Y en una casilla del mismo centro?</translation>
    </message>
    <message>
        <source>It almost always lies flat</source>
        <translation>Casi siempre es horizontal</translation>
    </message>
    <message>
        <source>That is true near the top and the bottom.</source>
        <translation>Eso pasa cerca de arriba y de abajo.</translation>
    </message>
    <message>
        <source>It almost always stands upright</source>
        <translation>Casi siempre es vertical</translation>
    </message>
    <message>
        <source>That is true near the left and the right.</source>
        <translation>Eso pasa cerca de la izquierda y de la derecha.</translation>
    </message>
    <message>
        <source>All four partners are about equally likely</source>
        <translation>Las cuatro parejas son casi igual de probables</translation>
    </message>
    <message>
        <source>The center is as undecided as a cell can be.</source>
        <translation>El centro está todo lo indeciso que puede estar una casilla.</translation>
    </message>
    <message>
        <source>The diamond looks the same after a quarter turn.</source>
        <translation>El diamante se ve igual tras un cuarto de vuelta.</translation>
    </message>
    <message>
        <source>From the center outward, one direction gradually takes over, until it is all but certain. There the tiling is frozen.</source>
        <translation>Del centro hacia fuera, una dirección se va imponiendo hasta ser casi segura. Allí el teselado está congelado.</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>A barajar</translation>
    </message>
    <message>
        <source>The hat is far too large to fill, so the program grows a tiling instead. Each domino has a direction. Pairs about to collide vanish, the rest slide one step, and a coin toss fills each square gap with a flat or an upright pair.</source>
        <translation>El sombrero es demasiado grande para llenarlo, así que el programa hace crecer un teselado. Cada dominó tiene una dirección. Los pares que van a chocar desaparecen, los demás avanzan un paso, y una moneda llena cada hueco cuadrado con un par horizontal o vertical.</translation>
    </message>
    <message>
        <source>Each round makes the diamond one size larger, and keeps every tiling equally likely. This is called domino shuffling. Watch the corners freeze.</source>
        <translation>Cada ronda agranda el diamante un tamaño, y todos los teselados siguen siendo igual de probables. Esto se llama barajado de dominós. Mira cómo se congelan las esquinas.</translation>
    </message>
    <message>
        <source>Here is a really large diamond. The jumbled region just touches all four sides. What shape does it approach, as diamonds grow?</source>
        <translation>Este diamante es grande de verdad. La zona revuelta roza los cuatro lados. ¿A qué forma se acerca al crecer los diamantes?</translation>
    </message>
    <message>
        <source>A square</source>
        <translation>A un cuadrado</translation>
    </message>
    <message>
        <source>Look again: the border curves.</source>
        <translation>Mira otra vez: la frontera es curva.</translation>
    </message>
    <message>
        <source>A circle</source>
        <translation>A un círculo</translation>
    </message>
    <message>
        <source>A perfect one, made of coin tosses.</source>
        <translation>Uno perfecto, hecho lanzando monedas.</translation>
    </message>
    <message>
        <source>A different blob each time</source>
        <translation>A una mancha distinta cada vez</translation>
    </message>
    <message>
        <source>The details change, but the outline does not.</source>
        <translation>Los detalles cambian, pero el contorno no.</translation>
    </message>
    <message>
        <source>Lean back, and half close your eyes.</source>
        <translation>Échate hacia atrás y entorna los ojos.</translation>
    </message>
    <message>
        <source>Jockusch, Propp and Shor proved it: the arctic circle theorem. The circle holds about 79% of the diamond, and outside it everything is frozen.</source>
        <translation>Lo demostraron Jockusch, Propp y Shor: es el teorema del círculo ártico. El círculo abarca cerca del 79&#xa0;% del diamante, y fuera de él todo está congelado.</translation>
    </message>
</context>
<context>
    <name>Lesson: Trominoes</name>
    <message>
        <source>Trominoes</source>
        <translation>Trominós</translation>
    </message>
    <message>
        <source>Pieces of three cells: an induction that always works, and a coloring that says where the hole must be.</source>
        <translation>Piezas de tres casillas: una inducción que siempre funciona y una coloración que dice dónde debe estar el agujero.</translation>
    </message>
    <message>
        <source>Solomon Golomb, &quot;Checker boards and polyominoes&quot;, American Mathematical Monthly 61 (1954).</source>
        <translation>Solomon Golomb, «Checker boards and polyominoes», American Mathematical Monthly 61 (1954).</translation>
    </message>
    <message>
        <source>Three cells in an L</source>
        <translation>Tres casillas en L</translation>
    </message>
    <message>
        <source>An L tromino is a square of four cells with one taken away. This board has a cell missing too. Cover the rest.</source>
        <translation>Un trominó L es un cuadrado de cuatro casillas al que se le quita una. A este tablero también le falta una casilla. Cubre el resto.</translation>
    </message>
    <message>
        <source>Start beside the hole. Then look at the middle of the board.</source>
        <translation>Empieza junto al agujero. Luego mira el centro del tablero.</translation>
    </message>
    <message>
        <source>Look at the piece in the middle. It takes one cell from each quarter that has no hole. After that, every quarter is itself an L.</source>
        <translation>Mira la pieza del centro. Ocupa una casilla de cada cuarto que no tiene agujero. Después, cada cuarto es a su vez una L.</translation>
    </message>
    <message>
        <source>Twice the size</source>
        <translation>El doble de grande</translation>
    </message>
    <message>
        <source>Now the board is twice as wide. Cut it into quarters in your mind. Lay one piece so that each quarter lacks one cell, like the board that you have just tiled. Then cover all the rest.</source>
        <translation>Ahora el tablero es el doble de ancho. Córtalo mentalmente en cuartos. Coloca una pieza de modo que a cada cuarto le falte una casilla, como al tablero que acabas de teselar. Luego cubre todo lo demás.</translation>
    </message>
    <message>
        <source>Lay the first piece in the very middle, with its notch toward the hole.</source>
        <translation>Coloca la primera pieza justo en el centro, con la muesca hacia el agujero.</translation>
    </message>
    <message>
        <source>The middle piece leaves four squares that each lack one cell. Each of those is split in the same way, until only single trominoes are left.</source>
        <translation>La pieza central deja cuatro cuadrados a los que les falta una casilla. Cada uno se divide del mismo modo, hasta que solo quedan trominós sueltos.</translation>
    </message>
    <message>
        <source>And so on for ever</source>
        <translation>Y así hasta el infinito</translation>
    </message>
    <message>
        <source>Double the side twice more, and put the hole anywhere. Can L trominoes still cover the rest?</source>
        <translation>Duplica el lado dos veces más y pon el agujero donde quieras. ¿Todavía se puede cubrir el resto con trominós L?</translation>
    </message>
    <message>
        <source>Yes, wherever the hole is</source>
        <translation>Sí, esté donde esté el agujero</translation>
    </message>
    <message>
        <source>One piece turns it into four boards of half the side.</source>
        <translation>Una pieza lo convierte en cuatro tableros con la mitad de lado.</translation>
    </message>
    <message>
        <source>Only for some holes</source>
        <translation>Solo con algunos agujeros</translation>
    </message>
    <message>
        <source>Did the middle piece care where the hole was, within its quarter?</source>
        <translation>¿Le importaba a la pieza central dónde estaba el agujero dentro de su cuarto?</translation>
    </message>
    <message>
        <source>No, it is too large</source>
        <translation>No, es demasiado grande</translation>
    </message>
    <message>
        <source>What does one piece in the middle leave?</source>
        <translation>¿Qué deja una pieza en el centro?</translation>
    </message>
    <message>
        <source>If you can tile every board of half the side, what is missing?</source>
        <translation>Si sabes teselar todos los tableros con la mitad de lado, ¿qué te falta?</translation>
    </message>
    <message>
        <source>This is induction: the smallest square works, and if one size works, so does the next. Solomon Golomb gave this proof.</source>
        <translation>Esto es la inducción: el cuadrado más pequeño funciona y, si un tamaño funciona, el siguiente también. La demostración es de Solomon Golomb.</translation>
    </message>
    <message>
        <source>Straight trominoes</source>
        <translation>Trominós rectos</translation>
    </message>
    <message>
        <source>Now the pieces are straight. Without its corner this board has 63 cells, just right for 21 of them. Can they cover it?</source>
        <translation>Ahora las piezas son rectas. Sin su esquina, este tablero tiene 63 casillas, justo para 21 piezas. ¿Pueden cubrirlo?</translation>
    </message>
    <message>
        <source>A chessboard will not help, since a piece has three cells. Try three colors.</source>
        <translation>La coloración de ajedrez no ayuda, porque una pieza tiene tres casillas. Prueba con tres colores.</translation>
    </message>
    <message>
        <source>Color the diagonals with three colors in turn. Every piece covers one cell of each, so the board would need equally many of each. It does not have them.</source>
        <translation>Colorea las diagonales alternando tres colores. Cada pieza cubre una casilla de cada uno, así que el tablero necesitaría la misma cantidad de cada color. No la tiene.</translation>
    </message>
    <message>
        <source>Which cell may go?</source>
        <translation>¿Qué casilla puede faltar?</translation>
    </message>
    <message>
        <source>So the corner was the wrong cell to take. Block one cell of this board, so that straight trominoes can cover the rest.</source>
        <translation>Así que la esquina era una mala elección. Bloquea una casilla de este tablero para que el resto se pueda cubrir con trominós rectos.</translation>
    </message>
    <message>
        <source>Color the diagonals with three colors in turn, as on the last page. One color has a cell too many. Then do the same with the diagonals that run the other way.</source>
        <translation>Colorea las diagonales alternando tres colores, como en la página anterior. A un color le sobra una casilla. Luego haz lo mismo con las diagonales del otro sentido.</translation>
    </message>
    <message>
        <source>The steps color the diagonals one way, and then the other. Each time one color has a cell too many, and the hole must be of that color. Only 4 cells pass both tests, and each of them works.</source>
        <translation>Los pasos colorean las diagonales en un sentido y luego en el otro. Cada vez le sobra una casilla a un color, y el agujero debe ser de ese color. Solo 4 casillas pasan las dos pruebas, y todas sirven.</translation>
    </message>
    <message>
        <source>The area is not enough</source>
        <translation>El área no basta</translation>
    </message>
    <message>
        <source>This board has 27 cells, and no hole. Can L trominoes cover it?</source>
        <translation>Este tablero tiene 27 casillas y ningún agujero. ¿Se puede cubrir con trominós L?</translation>
    </message>
    <message>
        <source>Look for many cells of which no L can cover two.</source>
        <translation>Busca muchas casillas de las que ninguna L pueda cubrir dos.</translation>
    </message>
    <message>
        <source>No L covers two of the shaded cells, and there are more of those cells than pieces.</source>
        <translation>Ninguna L cubre dos de las casillas sombreadas, y hay más casillas sombreadas que piezas.</translation>
    </message>
</context>
</TS>
