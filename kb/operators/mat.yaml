constantMAT:
  summary: Shades a surface with a flat colour or texture that ignores all lights.
  aka: [unlit material, emission shader, shadeless, MeshBasicMaterial]
  asks:
    - unlit flat colour on geometry
    - material that needs no lights
    - show a video on a plane at full brightness
    - texture a mesh without shading
    - make an object self-illuminated
    - solid white shapes in 3D
    - screen surface in a previs scene
    - flat graphic look for a model
    - inside of a skybox sphere
    - display vertex or instance colours as they are
    - pure silhouette of a mesh
    - cheapest possible material
    - transparent image cards
    - additive glowing geometry
    - exact colors for projection mapping a model
    - 360 video on a sphere
    - surface with no shadows
    - unlit, shadeless surface that shows a texture as it is
  daily: true
  pitfalls:
    - "`alpha` has no see-through effect until `blending` is on."
    - "`colormap` needs texture coordinates on the geometry, and is multiplied by the colour."
  before: [nullTOP, moviefileinTOP]
  after: [geometryCOMP, renderTOP]
  related: [phongMAT, lineMAT, wireframeMAT]

depthMAT:
  summary: Draws geometry into the depth buffer only, so that it hides what is behind it and shows no colour.
  aka: [holdout material, occluder, depth mask, phantom]
  asks:
    - invisible object that hides others
    - occlude virtual things behind real scenery
    - write depth but no colour
    - holdout geometry for AR
    - depth-only prepass material
  related: [depthTOP, renderpassTOP, constantMAT]

glslMAT:
  summary: Shades geometry with your own GLSL vertex, pixel and optional geometry shaders.
  aka: [vertex shader, custom material, surface shader, ShaderMaterial]
  asks:
    - write a vertex shader
    - custom shader on a 3D object
    - code my own lighting model
    - displace vertices in shader code
    - toon or cel shading on a mesh
    - geometry shader that emits primitives
    - read instance attributes in a shader
    - fresnel hologram surface
    - edit an exported Phong shader
    - write a matcap material
    - pass uniforms and samplers to a material
    - iridescent procedural surface in code
    - discard fragments to dissolve a model
    - vertex animation texture playback
    - port a Unity surface shader
    - triplanar mapping in GLSL
  daily: true
  pitfalls:
    - Pass positions through TDDeform and TDWorldToProj, or instancing and the camera are ignored.
    - The shaders are the DATs in `vdat` and `pdat`; an Info DAT shows compile errors.
  before: [textDAT, nullTOP]
  after: [geometryCOMP, renderTOP]
  related: [glslTOP, phongMAT, pbrMAT, glslPOP]

inMAT:
  summary: Gives its component a material input connector.
  aka: [material inlet]
  asks:
    - pass a material into a component
    - material input on a tox
    - let the outside choose the shader
    - inlet for a MAT
    - swap a module's surface from its parent
  related: [outMAT, selectMAT]

lineMAT:
  summary: Draws edges, points and vectors as unlit strokes and dots whose width and colour can vary with distance.
  aka: [stroke material, line renderer, thick lines, plexus look]
  asks:
    - draw thick lines in 3D
    - control the stroke width of a curve
    - lines thinner with distance
    - render points as round dots
    - plexus style dots and connections
    - rounded caps and joints on polylines
    - arrowheads on line ends
    - show normals as little arrows
    - my spline is too thin to see
    - tapered strokes for particle trails
    - smooth vector style outlines
    - fade line colour into the distance
    - oscilloscope look for a waveform curve
    - vary thickness per point
    - Joy Division ridge lines
    - make paths visible in the render
    - neon strokes along mesh edges
  daily: true
  pitfalls:
    - Width blends from `widthnear` to `widthfar` between `distancenear` and `distancefar`, so set both.
    - Points appear only with `drawpoints` on.
  before: [lineSOP, trailPOP, proximityPOP]
  after: [geometryCOMP, renderTOP]
  related: [wireframeMAT, pointspriteMAT, constantMAT]

nullMAT:
  summary: Passes a material on unchanged, as a fixed name to assign to geometry.
  aka: [material endpoint]
  asks:
    - stable reference to a material
    - swap shaders without reassigning every object
    - end of a material chain
    - pass a material through unchanged
    - one named material for many models
  related: [selectMAT, switchMAT]

outMAT:
  summary: Gives its component a material output connector.
  aka: [material outlet]
  asks:
    - get a material out of a component
    - material output on a tox
    - package a shader as a module
    - outlet for a MAT
    - expose a surface to the parent network
  related: [inMAT, nullMAT]

pbrMAT:
  summary: Shades a surface physically from base colour, metalness and roughness, lit by lights and environment maps.
  aka: [physically based material, Principled BSDF, Standard Surface, metal-rough]
  asks:
    - make a realistic material
    - shiny chrome or gold metal
    - set roughness and metalness
    - photoreal surface with reflections
    - use a downloaded texture set
    - albedo normal and roughness maps
    - reflect an HDRI on an object
    - brushed steel look
    - glossy car paint
    - lifelike wood stone or concrete
    - apply Substance textures to a model
    - physically accurate shading
    - product visualisation finish
    - mirror ball surface
    - same look as in Blender or Unreal
    - Quixel or Poly Haven materials
    - rough matte ceramic
    - realistic gold, chrome, wood or plastic surface
    - use roughness, metalness and normal maps
  daily: true
  pitfalls:
    - Without an Environment Light COMP that has a map, metals look nearly black.
    - Normal maps need tangents on the geometry.
    - Maps are multiplied by `metallic` and `roughness`, so set those to 1 when you use maps.
  before: [substanceTOP, moviefileinTOP, environmentlightCOMP]
  after: [geometryCOMP, renderTOP]
  related: [phongMAT, environmentlightCOMP, glslMAT]

phongMAT:
  summary: Shades a lit surface with diffuse, specular and emitted colour, plus texture, bump, height and rim effects.
  aka: [Blinn-Phong, standard material, basic lit shader, Lambert]
  asks:
    - basic material that reacts to light
    - give a 3D object a colour
    - put a texture on a model
    - shiny plastic with a highlight
    - diffuse and specular settings
    - wrap an image round a lit sphere
    - rim light on the edges of an object
    - bump mapping on a surface
    - displace a mesh with a height map
    - make a 3D object semi-transparent
    - surface that receives shadows
    - emissive colour on a shaded mesh
    - simple matte shading
    - adjust the shininess
    - paint my geometry red
    - cheap environment reflection
    - starting point to export a shader
    - alpha map cutout for leaves
    - basic lit surface with a colour or picture on it
    - put a video or photo onto a 3D model
  daily: true
  pitfalls:
    - It is black without a light, and shades wrongly without normals.
    - Transparency needs `blending` on, and the right draw order.
    - Height displacement moves only existing vertices, so the mesh must be dense.
  before: [moviefileinTOP, normalmapTOP, noiseTOP]
  after: [geometryCOMP, renderTOP]
  related: [pbrMAT, constantMAT, lightCOMP]

pointspriteMAT:
  summary: Draws each point as a camera-facing square that can carry a texture and shrink with distance.
  aka: [billboard particles, sprite material, point material]
  asks:
    - put a texture on each particle
    - render points as sprites
    - soft glowing particle dots
    - change the size of rendered particles
    - billboards that always face the camera
    - snowflake image on every point
    - material for a point cloud
    - dust motes and sparks look
    - particles smaller when far away
    - round particles instead of squares
    - smoke puffs from a picture
    - cheap way to draw a million points
    - starfield of tiny images
    - additive firefly specks
    - bokeh discs on points
    - my particles are too tiny to see
  daily: true
  pitfalls:
    - The geometry must be point or particle primitives; bare points draw nothing.
    - For soft sprites turn `blending` on and `depthwriting` off, or their square corners hide one another.
  before: [circleTOP, particlePOP, particleSOP]
  after: [geometryCOMP, renderTOP]
  related: [lineMAT, constantMAT]

selectMAT:
  summary: Stands in for a material elsewhere in the project, named by its path.
  aka: [material reference]
  asks:
    - use a material from another network
    - reference a shader by path
    - share one material library across components
    - fetch a MAT without wires
    - pick a material by name
  related: [nullMAT, switchMAT]

switchMAT:
  summary: Passes on one of several wired materials, chosen by number.
  aka: [material switcher]
  asks:
    - switch between materials
    - toggle wireframe and solid shading
    - change an object's shader on cue
    - pick a material by index
    - cycle through surface looks
  related: [selectMAT, nullMAT]

wireframeMAT:
  summary: Draws only the polygon edges of geometry, as unlit lines.
  aka: [wireframe shader, mesh edges]
  asks:
    - render a model as wireframe
    - show the polygon edges
    - see-through mesh of triangles
    - retro vector grid terrain
    - display the topology of a mesh
    - blueprint look for a 3D object
  related: [lineMAT, wireframeSOP, constantMAT]
