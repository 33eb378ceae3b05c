# TouchDesigner's vocabulary.

operator: >-
  One node of a network, also called an OP. It makes or changes one kind of data, and is set up
  through its parameters.
family: >-
  One of the seven kinds of operator (TOP, CHOP, SOP, POP, DAT, MAT and COMP). A wire joins only
  operators of the same family.
TOP: Texture operator. It makes or changes an image, on the GPU.
CHOP: >-
  Channel operator. It holds named rows of numbers, for control signals, animation, audio and device
  data.
SOP: Surface operator. It makes or changes 3D geometry, on the CPU.
POP: >-
  Point operator. It works on geometry, particles and point clouds on the GPU, from the 2025 series
  on.
DAT: Data operator. It holds text, such as a script or a shader, or a table of strings.
MAT: >-
  Material operator. It decides how geometry is shaded in a render, and is assigned through
  geometryCOMP.material.
COMP: >-
  Component. An operator with a network inside it, such as a 3D object, a panel or a plain module.
network: >-
  The operators inside one COMP, with the wires between them. Other programs would say patch or
  graph.
path: >-
  An operator's address, such as /project1/noise1. In a parameter, a bare name is a sibling, ./name
  is inside the owner, and ../name is one level up.
root: The outermost COMP, whose path is /. Everything in a project is somewhere inside it.
wire: >-
  A link that carries data from one operator's output to another's input, within one family and one
  network.
generator: >-
  An operator that makes data without needing an input, such as a noiseTOP. In tdmcp, also a recipe
  that builds a whole network.
filter: An operator that changes the data of its inputs, such as a blurTOP.
cook: >-
  To compute an operator's output. An operator cooks only when something asks for its data and
  something that it depends on has changed.
cook time: >-
  How long an operator's last cook took, in milliseconds, on the CPU or the GPU. A frame at 60 fps
  has 16.7 in all.
cook dependency loop: >-
  The fault of an operator that needs its own output in the same frame. A feedback operator breaks
  the circle by giving the frame before.
parameter: >-
  A setting of an operator. It has a label for people and a name for scripts, and takes its value
  from a constant, an expression, an export or a bind.
custom parameter: >-
  A parameter that the user adds, usually to a COMP as one of its controls. Its name is a capital
  followed by lower-case letters or digits.
parameter group: >-
  Parameters that share one row, such as tx, ty and tz; also called a tuplet. Each is set by its own
  name.
sequence: >-
  A block of parameters that can be repeated, with the block's number in each name, as in
  constantCHOP.const0name.
pulse: >-
  A parameter that acts like a button, doing something once and keeping no value. Python fires it
  with Par.pulse.
menu token: >-
  The internal name of a menu's item, as opposed to the label shown. Scripts must use the token; an
  unknown one selects the first item.
expression: >-
  A line of Python that gives a parameter its value, and runs again when what it reads changes.
export: >-
  A link by which a CHOP's channel, or a DAT's row, pushes its value into a parameter and overrides
  it.
binding: >-
  A two-way link that makes parameters share one value, so that changing either changes both. The
  side that holds the value is the bind master.
reference: >-
  A link made by naming an operator in a parameter or an expression, not by a wire. The editor draws
  it as a dashed line.
flag: >-
  A switch on the node itself, such as bypass, lock, display or render. Flags are not parameters.
bypass flag: Makes an operator pass its first input on unchanged.
lock flag: Freezes an operator's data and saves it in the project. Unlocking discards that data.
render flag: >-
  Marks the SOP or POP in a Geometry COMP, and the COMP itself, as something for a renderTOP to
  draw.
display flag: Marks geometry as visible in 3D viewers. It does not affect a render.
viewer: The live picture on a node. A visible one makes its operator cook.
docked operator: >-
  A helper attached to another node, such as the DAT that holds a GLSL TOP's code. It is deleted
  with its host.
"null": >-
  An operator that passes its input on unchanged. It ends a chain, so that references keep working
  when the chain is edited.
channel: One named row of numbers in a CHOP.
sample: One number in a channel. The sample rate says how many stand for one second.
time slice: >-
  The stretch from the last cooked frame to this one. A time-sliced CHOP computes only that, and so
  stays continuous when frames are dropped.
scope: A pattern that picks which channels or attributes an operator acts on.
pattern matching: >-
  Choosing many names at once with wildcards, such as * for any text, ? for one character and t[xyz]
  for a set.
point: A position in geometry, with its attributes. Several primitives can share it.
vertex: One primitive's use of a point, as one of its corners.
primitive: >-
  A piece of geometry made of vertices, such as a triangle, a line or a single drawn point.
attribute: >-
  A named value on each point, vertex or primitive, such as the position P or the normal N.
instancing: >-
  Drawing one piece of geometry many times on the GPU, with a position, size and colour for each
  copy taken from another operator.
pixel format: >-
  The channels of an image and their precision. Fixed formats hold 0 to 1; float formats also hold
  negative and larger values.
premultiplied alpha: >-
  Colour that has already been multiplied by its opacity. TouchDesigner's compositing expects it.
feedback: >-
  Using an operator's result from the frame before as an input to this frame, for trails and
  simulations.
uniform: A value handed to a shader from outside, which is the same for every pixel or vertex.
panel: >-
  A COMP that draws a 2D interface and takes mouse or touch input, such as a containerCOMP or a
  buttonCOMP.
panel value: >-
  A piece of a panel's state, such as whether it is pressed or where the pointer is. A panelCHOP
  gives them as channels.
clone: >-
  A COMP whose insides are kept the same as those of a master, while its own parameter values stay
  its own.
replicant: A copy that a replicatorCOMP makes for each row of a table, or up to a number.
extension: >-
  A Python class attached to a COMP to give it methods and state. When it is promoted, its
  capitalised members can be reached on the COMP itself.
callback: >-
  A Python function in a DAT that TouchDesigner calls when something happens, such as a value
  changing or a message arriving.
storage: >-
  A Python dictionary on every operator, used through OP.store and OP.fetch, and saved with the
  project.
parent shortcut: >-
  A name that a COMP gives itself so that anything inside can find it at any depth, as in
  parent.Player.
global OP shortcut: >-
  A name by which a COMP can be reached from anywhere in the project, as in op.Audio.
timeline: >-
  The project's transport, with a frame range, a rate, and play and pause. It loops at the end of
  its range.
absolute time: >-
  Time since TouchDesigner started, read as absTime.seconds. It does not loop, but it stops while
  the root timeline is paused.
Perform Mode: >-
  Running with only the output window and no network editor, which saves the cost of drawing it. F1
  enters it and Esc leaves.
Textport: TouchDesigner's Python console, where printed text and tracebacks appear.
Palette: The browser of ready-made components, both Derivative's and the user's own.
toe: The binary file of a whole TouchDesigner project.
tox: The binary file of one component, for reuse in other projects.
TDN: >-
  A text form of a network, defined by the Embody project, which tdmcp reads and writes. Also called
  TDXN.
build: One release of TouchDesigner, numbered by series and serial, such as 2025.32280.
Non-Commercial licence: >-
  The free licence, for unpaid work. It limits images to 1280 by 1280 and leaves out some operators.
universe: One set of 512 DMX slots, each from 0 to 255. It holds 170 RGB pixels or 128 RGBW.
pixel mapping: >-
  Sampling an image at the place of each LED or fixture, and sending the colours out in wiring
  order.
projection mapping: Warping and masking a projected image so that it fits a real surface.
